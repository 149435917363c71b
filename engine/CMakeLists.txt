scalelab_layer(engine)
target_link_libraries(scalelab_engine
    PUBLIC Boost::headers fmt::fmt
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash PkgConfig::yaml Threads::Threads)
