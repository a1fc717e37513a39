#pragma once

#include <QObject>

#include <map>

namespace stet {

/// By the class's name in lower case, which is also its file's.
inline std::map<QString, QObject *(*)()> &registeredTests()
{
    static std::map<QString, QObject *(*)()> tests;
    return tests;
}

template<typename Test>
bool registerTest()
{
    const auto make = []() -> QObject * { return new Test; };
    return registeredTests().emplace(QString(Test::staticMetaObject.className()).toLower(), make).second;
}

} // namespace stet

/// In place of QTEST_MAIN. Many test classes share a program, so that Qt's headers are compiled and linted seldom.
#define STET_TEST(Test) [[maybe_unused]] static const bool isRegistered##Test = stet::registerTest<Test>();
