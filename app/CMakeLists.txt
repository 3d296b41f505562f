jostle_room(cli USES io PUBLIC CLI11::CLI11 PRIVATE nlohmann_json::nlohmann_json)
add_executable(jostle-cli cli/main.cpp)
target_link_libraries(jostle-cli PRIVATE jostle_cli)

if(JOSTLE_BUILD_EDITOR)
    jostle_room(editor QT USES canvas panels charts)
    add_executable(jostle editor/main.cpp)
    target_link_libraries(jostle PRIVATE jostle_editor)
endif()
