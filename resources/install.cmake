set(desktop ${CMAKE_CURRENT_LIST_DIR}/desktop)

install(TARGETS stet)
# The program looks in ../share/stet, whatever the prefix is.
install(DIRECTORY ${STET_DATA_DIR}/ DESTINATION ${CMAKE_INSTALL_BINDIR}/../share/stet)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_BINDIR}/../share/stet/licences RENAME stet.txt)
get_target_property(grammar_notices stet_grammars NOTICES)
foreach(notice ${grammar_notices})
    cmake_path(GET notice PARENT_PATH package)
    cmake_path(GET package FILENAME package)
    install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_BINDIR}/../share/stet/licences RENAME ${package}.txt)
endforeach()

install(FILES ${desktop}/${STET_APP_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/${STET_APP_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/${STET_APP_ID}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/stet.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${desktop}/stet.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME stet)
install(FILES ${desktop}/stet.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _stet)
