#pragma once

#include "engine/config/node.h"

namespace stet {

/// Some options of a checker's command line, each as "skip,S" or "config", with spaces between them.
struct WantedOptions {
    std::string_view withValue;
    std::string_view flags;
};

/// The wanted options among the arguments, in their order, each as a node whose key is the long name. Takes
/// "--name=value", "--name value", "-Nvalue", "-N=value" and "-N value"; also the start of a long name, and other
/// letters before a short one.
std::vector<Node> optionsAmong(const std::vector<Node> &arguments, const WantedOptions &wanted);

} // namespace stet
