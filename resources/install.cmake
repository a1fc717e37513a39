set(desktop ${CMAKE_CURRENT_LIST_DIR}/desktop)

install(TARGETS stet)
# The program looks in ../share/stet, whatever the prefix is.
install(DIRECTORY ${STET_DATA_DIR}/ DESTINATION ${CMAKE_INSTALL_BINDIR}/../share/stet)

# The notices of all that is compiled or copied into an installation. licences.txt lists the ones that belong there,
# and packaging/package refuses an installation that lacks one.
set(licences ${CMAKE_INSTALL_BINDIR}/../share/stet/licences)
set(expected_notices "")
macro(stet_install_notice name file)
    string(APPEND expected_notices "${name}.txt\n")
    if(EXISTS "${file}")
        install(FILES ${file} DESTINATION ${licences} RENAME ${name}.txt)
    else()
        install(CODE "message(WARNING [[This system has no licence notice of ${name}. Before you hand the installation \
on, add it as share/stet/licences/${name}.txt.]])")
    endif()
endmacro()

# Debian keeps a package's notice in /usr/share/doc, and most other systems in /usr/share/licenses.
macro(stet_install_system_notice name)
    set(folders ${name} ${ARGN})
    find_file(STET_NOTICE_${name} NAMES copyright Copyright LICENSE COPYING README_en_US.txt
        PATHS /usr/share/doc /usr/share/licenses PATH_SUFFIXES ${folders} NO_DEFAULT_PATH)
    stet_install_notice(${name} ${STET_NOTICE_${name}})
endmacro()

stet_install_notice(stet ${PROJECT_SOURCE_DIR}/LICENSE)
get_target_property(grammar_notices stet_grammars NOTICES)
foreach(notice ${grammar_notices})
    cmake_path(GET notice PARENT_PATH package)
    cmake_path(GET package FILENAME package)
    stet_install_notice(${package} ${notice})
endforeach()
stet_install_system_notice(codespell)
stet_install_system_notice(scowl)
stet_install_system_notice(hunspell-en-us hunspell-en_us hunspell-en-US)
# toml++ is compiled in from its headers.
stet_install_system_notice(libtomlplusplus-dev tomlplusplus)
file(WRITE ${PROJECT_BINARY_DIR}/licences.txt "${expected_notices}")

install(FILES ${desktop}/${STET_APP_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/${STET_APP_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/${STET_APP_ID}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/stet.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${desktop}/stet.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME stet)
install(FILES ${desktop}/stet.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _stet)
