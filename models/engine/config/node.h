#pragma once

#include <QString>

#include <string>
#include <vector>

namespace stet {

/// A value of a configuration file, whichever format it is written in.
struct Node {
    enum Kind : std::uint8_t { Missing, Scalar, List, Table };

    Kind kind = Missing;
    /// Its name in the table that holds it.
    std::string key;
    std::string text;
    std::vector<Node> children;
    /// "file:line", for messages.
    QString origin;
    int line = 0;

    explicit operator bool() const { return kind != Missing; }
    /// A missing node is neither.
    bool isTrue() const { return text == "true" || text == "True" || text == "TRUE"; }
    bool isFalse() const { return text == "false" || text == "False" || text == "FALSE"; }
    /// A missing node if there is no such key.
    const Node &operator[](std::string_view name) const;

    /// These throw Error, with the origin, if the node is there and is of another kind.
    const std::vector<Node> &items() const;
    const std::vector<Node> &fields() const;
    const std::string &string() const;
};

/// Parses TOML, YAML, JSON with comments or INI, as the file's name says. Throws Error with the line.
Node parseConfig(const std::string &path, std::string_view text);

/// Each line that is not blank, without the space at its end.
std::vector<Node> parseLines(const std::string &path, std::string_view text);

} // namespace stet
