# A module is a folder built as one library. It may include only the modules that it names, and the build checks that.

set(JOSTLE_COMMON_HEADERS <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <numbers>
    <numeric> <optional> <ranges> <set> <span> <string> <unordered_map> <variant> <vector> <Eigen/Geometry>)
set(JOSTLE_WIDGET_HEADERS <QAction> <QApplication> <QBoxLayout> <QGraphicsItem> <QGraphicsView> <QLabel> <QLineEdit>
    <QMenu> <QMouseEvent> <QPainter> <QPainterPath> <QTimer> <QToolButton> <QTreeView> <QUndoStack> <QWidget>)

# jostle_precompiled(<target> HEADERS ... [LIBRARIES ...] [OPTIONS ...])
# Parses other people's headers once, for all the targets that reuse <target>.
function(jostle_precompiled target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;LIBRARIES;OPTIONS")
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "\n")
    add_library(${target} OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
    target_link_libraries(${target} PRIVATE Eigen3::Eigen ${ARG_LIBRARIES})
    target_compile_options(${target} PRIVATE ${ARG_OPTIONS})
    target_precompile_headers(${target} PRIVATE ${JOSTLE_COMMON_HEADERS} ${ARG_HEADERS})
endfunction()

jostle_precompiled(jostle_core_headers)
if(JOSTLE_BUILD_EDITOR)
    jostle_precompiled(jostle_widget_headers HEADERS ${JOSTLE_WIDGET_HEADERS} LIBRARIES Qt6::Widgets)
endif()

if(TARGET Qt6::moc)
    get_target_property(moc Qt6::moc LOCATION)
    configure_file("${CMAKE_CURRENT_LIST_DIR}/moc.in" moc @ONLY)
    set(CMAKE_AUTOMOC_EXECUTABLE "${PROJECT_BINARY_DIR}/moc")
endif()

# Runs moc on the target's sources. CMake 3.25 would not run it again for a new file, so its stamp is taken away.
function(jostle_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp")
endfunction()

# jostle_module(<folder> [QT] [USES <module>...] [PUBLIC <library>...] [PRIVATE <library>...])
# Builds every source under <folder>, but for a main.cpp, as jostle_<folder>.
function(jostle_module name)
    cmake_parse_arguments(PARSE_ARGV 1 MODULE "QT" "" "USES;PUBLIC;PRIVATE")
    set(target jostle_${name})
    set(folder "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.hpp")
    set(sources ${files})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

    set(allowed ${name})
    foreach(used IN LISTS MODULE_USES)
        get_target_property(theirs jostle_${used} JOSTLE_MODULES)
        list(APPEND allowed ${theirs})
        list(APPEND MODULE_PUBLIC jostle_${used})
    endforeach()
    list(REMOVE_DUPLICATES allowed)

    add_library(${target} STATIC ${sources} "${PROJECT_BINARY_DIR}/empty.cpp")
    set_target_properties(${target} PROPERTIES JOSTLE_MODULES "${allowed}" OPTIMIZE_DEPENDENCIES ON AUTOMOC_PATH_PREFIX ON)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PUBLIC ${MODULE_PUBLIC} PRIVATE ${MODULE_PRIVATE})
    if(MODULE_QT)
        jostle_moc(${target})
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        target_precompile_headers(${target} REUSE_FROM jostle_widget_headers)
    else()
        target_precompile_headers(${target} REUSE_FROM jostle_core_headers)
    endif()

    list(JOIN allowed "|" allowed)
    set(check "${PROJECT_SOURCE_DIR}/scripts/cmake/CheckModule.cmake")
    add_custom_command(TARGET ${target} PRE_LINK VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DALLOWED=${allowed}" -P "${check}")
endfunction()
