# A project of its own, which scripts/fuzz builds with Clang. The readers are compiled again with libFuzzer's
# instrumentation and the sanitizers. What they call, such as the solver, is linked from the ordinary build.

cmake_minimum_required(VERSION 3.25)
project(JostleFuzz LANGUAGES C CXX)

get_filename_component(root "${PROJECT_SOURCE_DIR}/../.." ABSOLUTE)
list(APPEND CMAKE_MODULE_PATH "${root}/scripts/cmake")
include(Dependencies)

set(readers io/files/* io/json/* io/scene/* io/import/* io/recording/format io/recording/recording_reader
    scene/properties/value scene/properties/spelling scene/item_names scene/checks/values scene/checks/overlaps
    analysis/chunks/bytes analysis/chunks/chunk analysis/chunks/chunk_summary analysis/chunks/row_coder)
list(TRANSFORM readers PREPEND "${root}/core/")
list(TRANSFORM readers APPEND ".cpp")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${readers})
file(GLOB modules "${root}/build/core/libjostle_*.a")

add_executable(jostle-fuzz main.cpp "${root}/tests/io/fuzz/targets.cpp" ${sources})
target_compile_features(jostle-fuzz PRIVATE cxx_std_20)
target_include_directories(jostle-fuzz PRIVATE "${root}")
target_precompile_headers(jostle-fuzz PRIVATE <algorithm> <filesystem> <functional> <map> <memory> <numbers> <numeric>
                          <ranges> <set> <span> <unordered_map> <variant> <Eigen/Geometry>)
# Eigen must allocate as it does in the ordinary build.
target_compile_definitions(jostle-fuzz PRIVATE EIGEN_MALLOC_ALREADY_ALIGNED=1 _GLIBCXX_ASSERTIONS)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(jostle-fuzz PRIVATE -O1 -gline-tables-only -fpch-instantiate-templates ${sanitizers})
target_link_options(jostle-fuzz PRIVATE ${sanitizers})
target_link_libraries(jostle-fuzz PRIVATE "$<LINK_GROUP:RESCAN,${modules}>" Eigen3::Eigen fmt::fmt hwy::hwy TBB::tbb
                      PkgConfig::Assimp PkgConfig::RapidJson PkgConfig::TinyObj
                      pugixml::pugixml SQLite::SQLite3 ZLIB::ZLIB PkgConfig::Clipper
                      PkgConfig::Qhull PkgConfig::Zstd)
