include(CMakePackageConfigHelpers)

set(application org.chordline.Chordline)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)

install(TARGETS chordline chordline-cli)
install(TARGETS chordline-ui chordline-drawing chordline-ffmpeg LIBRARY DESTINATION ${library_folder})
install(TARGETS chordline-core EXPORT ChordlineTargets LIBRARY DESTINATION ${library_folder}
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/chordline)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/chordline FILES_MATCHING PATTERN *.h)

# The compiler's runtime goes along, since it can be newer than the system's.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/runtime)
foreach(name libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name} OUTPUT_VARIABLE runtime
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(stripped ${PROJECT_BINARY_DIR}/runtime/${name})
    execute_process(COMMAND ${CMAKE_STRIP} ${runtime} -o ${stripped} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${stripped} DESTINATION ${library_folder})
endforeach()

write_basic_package_version_file(ChordlineConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT ChordlineTargets NAMESPACE Chordline:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Chordline)
install(FILES cmake/ChordlineConfig.cmake ${PROJECT_BINARY_DIR}/ChordlineConfigVersion.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Chordline)

add_custom_command(OUTPUT chordline-cli.1 DEPENDS chordline-cli cmake/manual_page.cmake
    COMMAND ${CMAKE_COMMAND} -D program=$<TARGET_FILE:chordline-cli> -D page=chordline-cli.1
        -P ${PROJECT_SOURCE_DIR}/cmake/manual_page.cmake)
add_custom_target(manual-page ALL DEPENDS chordline-cli.1)
install(FILES ${desktop}/chordline.1 ${PROJECT_BINARY_DIR}/chordline-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

install(FILES ${desktop}/${application}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/${application}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/${application}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/chordline-cli.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
    RENAME chordline-cli)
install(FILES resources/icons/chordline.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
    RENAME ${application}.svg)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/chordline)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/chordline)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME chordline)
set(CPACK_PACKAGE_CONTACT "The Chordline authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "see, hear and correct the chords of any recording")
set(CPACK_PACKAGE_DESCRIPTION "Finds chords, beats, key and sections offline, for annotators, researchers and musicians.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION sound)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so no library names them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n")
include(CPack)
