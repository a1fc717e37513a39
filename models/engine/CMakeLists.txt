# Each folder is a library that sees the headers of the folders it links, and no others: its include path holds
# only a link to the folder itself.
function(stet_add_engine_folder folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "buildlexicon.cpp$")
    add_library(stet_${folder} STATIC ${sources})
    set(view ${CMAKE_CURRENT_BINARY_DIR}/include/${folder})
    file(MAKE_DIRECTORY ${view}/engine)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${view}/engine/${folder} SYMBOLIC)
    target_include_directories(stet_${folder} PUBLIC ${view})
    target_link_libraries(stet_${folder} PUBLIC ${ARGN})
    if(NOT folder STREQUAL base)
        target_precompile_headers(stet_${folder} REUSE_FROM stet_base)
    endif()
endfunction()

include(syntax/grammars.cmake)

stet_add_engine_folder(base Qt6::Core)
stet_add_engine_folder(text stet_base)
stet_add_engine_folder(languages stet_text KF6::SyntaxHighlighting)
stet_add_engine_folder(syntax stet_languages PRIVATE stet_grammars PkgConfig::Md4c)
stet_add_engine_folder(git stet_text PRIVATE PkgConfig::Git2)
stet_add_engine_folder(cache stet_git)
stet_add_engine_folder(relocation stet_git)
stet_add_engine_folder(config stet_languages PRIVATE PkgConfig::Inih PkgConfig::JsonCpp PkgConfig::Pcre2 yaml-cpp::yaml-cpp)
# From its headers alone, since the packaged library is built without TOML 1.1.
target_include_directories(stet_config SYSTEM PRIVATE
    $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(stet_config PRIVATE
    TOML_ENABLE_UNRELEASED_FEATURES=1 TOML_ENABLE_FORMATTERS=0 PCRE2_CODE_UNIT_WIDTH=8)
stet_add_engine_folder(files stet_config stet_git)
stet_add_engine_folder(spelling stet_languages PRIVATE PkgConfig::Hunspell)
stet_add_engine_folder(prose stet_spelling stet_syntax PRIVATE ${STET_XNNPACK})
target_include_directories(stet_prose SYSTEM PRIVATE ${STET_XNNPACK_INCLUDE_DIR} ${STET_PTHREADPOOL_INCLUDE_DIR})
# At -O2, GCC leaves the loops between the tagger's layers scalar, since their arrays might overlap.
target_compile_options(stet_prose PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
stet_add_engine_folder(links stet_cache stet_files stet_spelling stet_syntax)
stet_add_engine_folder(verify stet_links)
stet_add_engine_folder(scan stet_verify stet_prose)
stet_add_engine_folder(decisions stet_relocation stet_scan PRIVATE Qt6::Sql)
stet_add_engine_folder(commit stet_decisions)
stet_add_engine_folder(branches stet_commit)
stet_add_engine_folder(incoming stet_branches)
target_precompile_headers(stet_base PRIVATE
    <QCoreApplication> <QProcess> <QRegularExpression> <QStringList> <algorithm> <deque> <filesystem> <functional>
    <future> <map> <ranges> <set> <span> <thread> <unordered_map> <unordered_set>)

add_library(stet_engine INTERFACE)
target_link_libraries(stet_engine INTERFACE stet_incoming)

# From its own few sources, so that a change elsewhere does not make the lexicon again.
add_executable(stet-lexicon spelling/buildlexicon.cpp spelling/slip.cpp)
target_include_directories(stet-lexicon PRIVATE $<TARGET_PROPERTY:stet_spelling,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(stet-lexicon PRIVATE stet_text)
