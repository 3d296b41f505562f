# One folder a benchmark, each with its own CMakeLists.txt and its own peers.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin/benchmarks")
file(GLOB benchmarks CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(benchmark IN LISTS benchmarks)
    get_filename_component(folder "${benchmark}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
