# What `cmake --install` and the Debian package hold.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/jostle")

install(TARGETS jostle-cli)
install(DIRECTORY resources/examples DESTINATION "${CMAKE_INSTALL_DATADIR}/jostle" FILES_MATCHING PATTERN "*.jostle")
install(FILES README.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs TYPE DOC)

file(GLOB manuals CONFIGURE_DEPENDS resources/man/*.1)
foreach(manual IN LISTS manuals)
    get_filename_component(name "${manual}" NAME)
    set(packed "${PROJECT_BINARY_DIR}/man/${name}.gz")
    add_custom_command(OUTPUT "${packed}" DEPENDS "${manual}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/man"
        COMMAND gzip -9 --no-name --stdout "${manual}" > "${packed}")
    list(APPEND packed_manuals "${packed}")
endforeach()
add_custom_target(manuals ALL DEPENDS ${packed_manuals})
install(FILES ${packed_manuals} DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Jostle")
install(TARGETS Jostle EXPORT Jostle FILE_SET HEADERS)
install(EXPORT Jostle NAMESPACE Jostle:: FILE JostleConfig.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(JostleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/JostleConfigVersion.cmake" DESTINATION "${package_folder}")
install(DIRECTORY tests/install/example/ DESTINATION "${CMAKE_INSTALL_DOCDIR}/facade-example")

if(JOSTLE_BUILD_EDITOR)
    # The icons and the translations are inside the program.
    install(TARGETS jostle)
    install(FILES resources/desktop/jostle.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES resources/desktop/jostle.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
    install(FILES resources/desktop/app.jostle.Jostle.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
    install(FILES resources/icons/jostle.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
    # Qt loads these as plugins or data, so dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, qt6-qpa-plugins, qt6-translations-l10n")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-inter)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME jostle)
set(CPACK_PACKAGE_CONTACT "The Jostle maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Build a scene of rigid bodies, creatures and road traffic by drag and drop,
run it, and chart the normal and friction impulse of any contact and where
the energy went. Includes the editor, a command line and a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
include(CPack)
