#pragma once

#include "engine/config/node.h"

// Picks options out of the command line that a pre-commit hook gives to a spell checker.
namespace stet {

/// The options to look for, as lists with spaces between the entries. An entry is a long name, with a comma and its
/// short letter if it has one: "skip,S config" stands for --skip, -S and --config.
struct WantedOptions {
    std::string_view withValue;
    std::string_view flags;
};

/// Returns the wanted options among the arguments, in their order, each as a node with the long name as its key and the
/// value as its text. Accepts "--name=value", "--name value", "-Nvalue", "-N=value" and "-N value". As in Python's
/// argparse, a long name may be abbreviated, and other letters may precede a short one, as in "-wS".
std::vector<Node> optionsAmong(const std::vector<Node> &arguments, const WantedOptions &wanted);

} // namespace stet
