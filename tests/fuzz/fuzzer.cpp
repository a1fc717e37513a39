// libFuzzer's entry point. The variable STET_FUZZ names the check to run; without it, the program lists the checks.

#include "checks.h"

#include <QCoreApplication>

#include <cstdlib>
#include <iostream>

namespace {

stet::FuzzCheck chosenCheck = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    // The dictionaries are found by the program's folder.
    static const QCoreApplication application(*argc, *argv);
    const auto chosen = stet::fuzzChecks().find(qgetenv("STET_FUZZ").toStdString());
    if (chosen == stet::fuzzChecks().end()) {
        for (const auto &[name, check] : stet::fuzzChecks())
            std::cout << name << '\n';
        std::exit(qEnvironmentVariableIsSet("STET_FUZZ") ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    chosenCheck = chosen->second;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    if (!chosenCheck({bytes, size}))
        std::abort();
    return 0;
}
