set(CMAKE_AUTOMOC ON)
scalelab_layer(app <QtWidgets> <engine/runtime/snapshot.h>)
target_link_libraries(scalelab_app
    PUBLIC scalelab_canvas scalelab_components Qt6::Charts
    PRIVATE CLI11::CLI11 Qt6::Concurrent Qt6::Svg)

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.yaml)
qt_add_resources(scalelab_app lessons PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${lessons})

add_executable(scalelab main.cpp)
target_link_libraries(scalelab PRIVATE scalelab_app)
set_target_properties(scalelab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
