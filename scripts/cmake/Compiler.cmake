# The language, the flags and the compiler cache.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Most of a file's cost is the templates of Eigen, Qt and the standard library, which a module then instantiates once.
option(CMAKE_UNITY_BUILD "Compile a module's files as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Files in a batch, or 0 for a whole module")

# With the compiler's macros, Qt 6.4's moc reads the C++20 parts of the standard library and cannot parse them.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# A fused multiply-add rounds once where the source rounds twice, so a run's bits would depend on the SIMD target.
add_compile_options(-ffp-contract=off -fno-math-errno)
# Eigen would handle a 3-vector as a pair and a single, and the processor stalls on loading a pair just stored singly.
add_compile_definitions(EIGEN_UNALIGNED_VECTORIZE=0)
# The modules also go into the facade's shared library, which exports none of their names.
add_compile_options(-fPIC -fvisibility=hidden -fvisibility-inlines-hidden)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wold-style-cast -Wnon-virtual-dtor
                    -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports these inside libstdc++ and Eigen for correct code, depending on what it inlines.
    add_compile_options(-Wno-maybe-uninitialized -Wno-restrict -Wno-array-bounds -Wno-stringop-overflow)
else()
    # Clang reports libstdc++ 12's own use of get_temporary_buffer in every stable sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()
if(JOSTLE_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()

if(JOSTLE_SANITIZERS)
    add_compile_options(-fsanitize=${JOSTLE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${JOSTLE_SANITIZERS})
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        add_compile_options("-fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/ubsan-ignorelist.txt")
    endif()
endif()

find_program(JOSTLE_CCACHE ccache)
if(JOSTLE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The base directory lets checkouts share their hits, depend mode spares a miss the preprocessor, and the
    # sloppiness is what precompiled headers need.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_DEPEND=1 "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime" "${JOSTLE_CCACHE}")
endif()

find_program(JOSTLE_MOLD mold)
if(JOSTLE_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
