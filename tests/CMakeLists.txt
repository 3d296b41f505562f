# One program a module, in bin/tests; one CTest test a *_test.cpp file.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin/tests")
# The tests spend their time inside the modules, so optimising them would only slow the build.
set(test_options -Og)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes each file of a batch for a header, in which no lambda may capture a file-local type.
    list(APPEND test_options -Wno-subobject-linkage)
endif()

jostle_precompiled(jostle_core_test_headers HEADERS <QTest> LIBRARIES Qt6::Test OPTIONS ${test_options})
if(JOSTLE_BUILD_EDITOR)
    jostle_precompiled(jostle_widget_test_headers HEADERS ${JOSTLE_WIDGET_HEADERS} <QSignalSpy> <QTest>
                       LIBRARIES Qt6::Test Qt6::Widgets OPTIONS ${test_options})
endif()

# jostle_test_library(<target> <folder> <precompiled headers> <library>...): the helpers in one folder.
function(jostle_test_library target folder headers)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
    target_link_libraries(${target} PUBLIC Qt6::Test ${ARGN})
    target_compile_options(${target} PUBLIC ${test_options})
    target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

jostle_test_library(jostle_test_support support jostle_core_test_headers jostle_contact)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "JOSTLE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";JOSTLE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
jostle_test_library(jostle_test_runs support/runs jostle_core_test_headers jostle_test_support jostle_analysis)
if(JOSTLE_BUILD_EDITOR)
    jostle_test_library(jostle_widget_test_support support/widgets jostle_widget_test_headers
                        jostle_test_support jostle_document)
endif()

add_custom_target(core_tests)

# jostle_tests(<module> [QT] [LIBRARIES ...]): the suites in tests/<module>, as <module>_tests.
function(jostle_tests module)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "QT" "" "LIBRARIES")
    set(target ${module}_tests)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${module}/*.cpp")
    if(ARG_QT)
        add_executable(${target} ${sources} support/main/widget_main.cpp)
        target_link_libraries(${target} PRIVATE jostle_widget_test_support)
        target_precompile_headers(${target} REUSE_FROM jostle_widget_test_headers)
    else()
        add_executable(${target} ${sources} support/main/core_main.cpp)
        target_link_libraries(${target} PRIVATE jostle_test_support)
        target_precompile_headers(${target} REUSE_FROM jostle_core_test_headers)
    endif()
    jostle_moc(${target})
    target_link_libraries(${target} PRIVATE jostle_${module} ${ARG_LIBRARIES})
    if(IS_DIRECTORY "${PROJECT_SOURCE_DIR}/core/${module}")
        add_dependencies(core_tests ${target})
        set(label core)
    endif()

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite "${source}" NAME_WE)
        string(REGEX REPLACE "_test$" "" suite ${suite})
        add_test(NAME ${module}.${suite} COMMAND ${target} ${suite})
        set_tests_properties(${module}.${suite} PROPERTIES LABELS "${label}")
    endforeach()
endfunction()

jostle_tests(geometry)
jostle_tests(network)
jostle_tests(scene)
jostle_tests(contact)
jostle_tests(rigid LIBRARIES hwy::hwy TBB::tbb)
jostle_tests(creatures)
jostle_tests(traffic)
jostle_tests(simulation)
jostle_tests(analysis LIBRARIES jostle_test_runs)
jostle_tests(io LIBRARIES jostle_test_runs)
jostle_tests(cli LIBRARIES jostle_test_runs)
add_dependencies(cli_tests jostle-cli)
jostle_tests(facade)

# The example is built here too, so that the compiler's warnings and clang-tidy see it.
add_executable(hardest-hit install/example/hardest_hit.cpp)
target_link_libraries(hardest-hit PRIVATE Jostle::Jostle)
add_test(NAME install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/check" "${PROJECT_BINARY_DIR}")
add_test(NAME setup COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/check-setup")

if(JOSTLE_BUILD_EDITOR)
    jostle_tests(document QT)
    jostle_tests(canvas QT)
    jostle_tests(panels QT)
    jostle_tests(charts QT LIBRARIES jostle_test_runs Qt6::Charts)
    jostle_tests(editor QT LIBRARIES Qt6::Charts)
    add_dependencies(editor_tests jostle jostle-cli)
endif()

if(JOSTLE_BUILD_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
