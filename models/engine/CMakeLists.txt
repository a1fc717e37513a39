file(GLOB engine_sources CONFIGURE_DEPENDS *.cpp */*.cpp)
list(FILTER engine_sources EXCLUDE REGEX "buildlexicon.cpp$")

add_library(stet_engine STATIC ${engine_sources})
target_include_directories(stet_engine PUBLIC ..)
target_link_libraries(stet_engine
    PUBLIC Qt6::Core KF6::SyntaxHighlighting
    PRIVATE Qt6::Sql PkgConfig::Git2 PkgConfig::Hunspell PkgConfig::Inih PkgConfig::JsonCpp
            tomlplusplus::tomlplusplus yaml-cpp::yaml-cpp)
target_precompile_headers(stet_engine PRIVATE
    <QCoreApplication> <QRegularExpression> <QStringList> <algorithm> <filesystem> <functional> <map> <set> <thread>
    <unordered_map> <unordered_set>)

# From its own few sources, so that a change elsewhere does not make the lexicon again.
add_executable(stet-lexicon spelling/buildlexicon.cpp spelling/slip.cpp text/files.cpp text/lines.cpp)
target_include_directories(stet-lexicon PRIVATE ..)
target_link_libraries(stet-lexicon PRIVATE Qt6::Core)
