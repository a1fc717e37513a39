// Runs the test class that the first argument names. The others are Qt Test's.

#include "support/registry.h"

#include <QTest>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char **argv)
{
    const Application application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto found = stet::registeredTests().find(arguments.value(0));
    if (found == stet::registeredTests().end())
        qFatal("Name a test, such as %s.", qPrintable(stet::registeredTests().begin()->first));
    const std::unique_ptr<QObject> test(found->second());
    QTEST_SET_MAIN_SOURCE_PATH
    return QTest::qExec(test.get(), arguments);
}
