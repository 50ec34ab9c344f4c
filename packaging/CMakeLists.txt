include(GNUInstallDirs)
set(doc_dir "${CMAKE_INSTALL_DATAROOTDIR}/doc/sentei")

# A Qt outside the system's folders must still be found after installing.
set_target_properties(sentei PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS sentei BUNDLE DESTINATION .)
if(WIN32)
    install(TARGETS sentei-window)
endif()
install(FILES copyright ../LICENSE ../README.md ../README.ja.md DESTINATION "${doc_dir}")
install(DIRECTORY ../docs DESTINATION "${doc_dir}")

if(NOT LINUX)
    return()
endif()

install(FILES sentei.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
install(FILES sentei.svg DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps")
install(FILES sentei.xml DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/mime/packages")

set(man_writer "${PROJECT_SOURCE_DIR}/cmake/WriteManPage.cmake")
add_custom_command(OUTPUT sentei.1.gz DEPENDS sentei sentei.1.in "${man_writer}"
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:sentei> -DVERSION=${PROJECT_VERSION}
        -DTEMPLATE=${CMAKE_CURRENT_SOURCE_DIR}/sentei.1.in -DOUTPUT=sentei.1 -P "${man_writer}"
    COMMAND gzip --best --no-name --force sentei.1
    VERBATIM)
add_custom_target(man_page ALL DEPENDS sentei.1.gz)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/sentei.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sentei)
set(CPACK_PACKAGE_CONTACT "The Sentei project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "visualizer for linear regression, regularisation and decision trees")
set(CPACK_PACKAGE_DESCRIPTION "\
Move a slider, and the fits, the error curves, the penalty's contours and the
pruned tree redraw at once. Sentei has labs, lessons and exam drills, in English
and Japanese, and a command line for the same models.")
set(CPACK_STRIP_FILES ON)
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time. The xcb, offscreen and SVG plugins come in the packages of their libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-translations-l10n, fonts-inter, fonts-dejavu-core, fonts-noto-cjk, fonts-stix")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
