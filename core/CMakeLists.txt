jostle_room(geometry PUBLIC Eigen3::Eigen PRIVATE PkgConfig::Qhull)
jostle_room(network USES geometry PRIVATE PkgConfig::Clipper)
jostle_room(scene USES network PUBLIC fmt::fmt)
jostle_room(contact USES scene)

# The three systems do not know each other.
jostle_room(rigid USES contact PRIVATE hwy::hwy TBB::tbb)
jostle_room(creatures USES contact PRIVATE TBB::tbb)
jostle_room(traffic USES contact)

jostle_room(simulation USES rigid creatures traffic PUBLIC Threads::Threads PRIVATE TBB::tbb)
jostle_room(analysis USES simulation PRIVATE PkgConfig::Zstd TBB::tbb)
jostle_room(io USES analysis PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml SQLite::SQLite3 ZLIB::ZLIB)
