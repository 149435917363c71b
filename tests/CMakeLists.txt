find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

add_library(scalelab_test_support STATIC support/runs.cpp)
target_include_directories(scalelab_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(scalelab_test_support PUBLIC scalelab_components Qt6::Test)
target_compile_definitions(scalelab_test_support PUBLIC SCALELAB_SCENARIOS="${PROJECT_SOURCE_DIR}/scenarios")

# One program for each topic. Anything after its path is a further library.
function(scalelab_test path)
    get_filename_component(name ${path} NAME)
    add_executable(${name}_test ${path}_test.cpp)
    target_link_libraries(${name}_test PRIVATE scalelab_test_support ${ARGN})
    if(NOT SCALELAB_SANITIZE)
        target_compile_options(${name}_test PRIVATE -O0)  # They spend their time in the libraries.
    endif()
    add_test(NAME ${path} COMMAND ${name}_test)
    set_tests_properties(${path} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endfunction()

scalelab_test(engine/kernel)
scalelab_test(engine/files)
scalelab_test(engine/runtime)
scalelab_test(components/traffic)
scalelab_test(components/sale)
scalelab_test(components/queues_and_cells)
scalelab_test(scenarios/lessons)

if(SCALELAB_WINDOW)
    scalelab_test(canvas/document scalelab_canvas)
    scalelab_test(app/window scalelab_app)
    target_sources(window_test PRIVATE app/lecturer.cpp)
    scalelab_test(app/command_line)
    add_dependencies(command_line_test scalelab)
    target_compile_definitions(command_line_test PRIVATE SCALELAB_PROGRAM="$<TARGET_FILE:scalelab>")
endif()

add_executable(scalelab_bench bench/bench.cpp)
target_link_libraries(scalelab_bench PRIVATE scalelab_components)
