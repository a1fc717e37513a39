#pragma once

#include <QString>

#include <string>
#include <vector>

namespace stet {

/// A value in a configuration file. TOML, YAML, JSON and INI are all parsed into this tree, so the readers need not
/// know the format. Looking up an absent key gives a missing node, so lookups can be chained: `root["tool"]["typos"]`.
struct Node {
    enum Kind : std::uint8_t { Missing, Scalar, List, Table };

    Kind kind = Missing;
    /// The value's name in the table that holds it. Empty for an item of a list.
    std::string key;
    /// The value of a scalar. Booleans and integers are given as text too.
    std::string text;
    std::vector<Node> children;
    /// Where the value is written, as "file:line", for messages.
    QString origin;
    int line = 0;

    explicit operator bool() const { return kind != Missing; }
    /// A missing node is neither true nor false, so the caller chooses the default.
    bool isTrue() const { return text == "true" || text == "True" || text == "TRUE"; }
    bool isFalse() const { return text == "false" || text == "False" || text == "FALSE"; }
    /// Returns a missing node if there is no such key.
    const Node &operator[](std::string_view name) const;

    /// These return the content of a list, a table or a scalar, which is empty for a missing node. They throw Error if
    /// the node is of another kind.
    const std::vector<Node> &items() const;
    const std::vector<Node> &fields() const;
    const std::string &string() const;
};

/// Parses TOML, YAML or JSON with comments, as the path's extension says, and any other file as INI. Throws an Error
/// that names the line.
Node parseConfig(const std::string &path, std::string_view text);

/// Returns a scalar for each line that is not blank, without its trailing whitespace.
std::vector<Node> parseLines(const std::string &path, std::string_view text);

} // namespace stet
