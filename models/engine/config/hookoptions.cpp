#include "engine/config/hookoptions.h"

#include "engine/text/ascii.h"

#include <optional>

namespace stet {

namespace {

struct KnownOption {
    std::string_view name;
    char letter = 0;
    bool takesValue = false;
};

/// An option that was found in an argument, and the offset at which its name ends there.
struct FoundOption {
    KnownOption option;
    std::size_t nameEnd = 0;
};

std::vector<KnownOption> knownOptions(const WantedOptions &wanted)
{
    std::vector<KnownOption> known;
    for (const bool takesValue : {true, false}) {
        for (const std::string_view written : split(takesValue ? wanted.withValue : wanted.flags, ' ')) {
            const std::size_t comma = written.find(',');
            known.push_back({written.substr(0, comma), comma == npos ? '\0' : written.back(), takesValue});
        }
    }
    return known;
}

/// Returns the option that the argument names in full, or else the only one that it abbreviates.
std::optional<FoundOption> longOptionIn(std::string_view argument, const std::vector<KnownOption> &known)
{
    const std::size_t nameEnd = findOrEnd(argument, '=', 0);
    const std::string_view name = slice(argument, 2, nameEnd);
    std::vector<KnownOption> abbreviated;
    for (const KnownOption &option : known) {
        if (option.name == name)
            return FoundOption{option, nameEnd};
        if (option.name.starts_with(name))
            abbreviated.push_back(option);
    }
    return abbreviated.size() == 1 ? std::optional(FoundOption{abbreviated[0], nameEnd}) : std::nullopt;
}

std::optional<FoundOption> shortOptionIn(std::string_view argument, const std::vector<KnownOption> &known)
{
    for (std::size_t i = 1; isLetter(at(argument, i)); ++i) {
        if (const auto option = std::ranges::find(known, argument[i], &KnownOption::letter); option != known.end())
            return FoundOption{*option, i + 1};
    }
    return std::nullopt;
}

} // namespace

std::vector<Node> optionsAmong(const std::vector<Node> &arguments, const WantedOptions &wanted)
{
    const std::vector<KnownOption> known = knownOptions(wanted);
    std::vector<Node> options;
    for (std::size_t i = 0; i < arguments.size() && arguments[i].text != "--"; ++i) {
        const std::string_view text = arguments[i].text;
        if (!text.starts_with('-'))
            continue;
        const std::optional<FoundOption> named
            = text.starts_with("--") ? longOptionIn(text, known) : shortOptionIn(text, known);
        if (!named)
            continue;
        const std::string_view rest = text.substr(named->nameEnd);
        const bool takesNext = named->option.takesValue && rest.empty() && i + 1 < arguments.size();
        if (takesNext)
            ++i;
        Node &option = options.emplace_back(arguments[i]);
        option.key = named->option.name;
        if (!takesNext)
            option.text = trimmed(rest.substr(rest.starts_with('=') ? 1 : 0));
    }
    return options;
}

} // namespace stet
