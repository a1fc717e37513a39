#pragma once

#include "engine/languages/sourcetext.h"

namespace stet {

/// The code that a comment documents, read only as far as the languages agree on its shape.
class Declaration {
public:
    /// What follows the comment directly; for a docstring, the head that it stands under.
    Declaration(const SourceText &source, Range comment);

    /// Whether the token stands anywhere in its head, or among its members.
    bool has(std::string_view token) const;

    /// Empty if it declares nothing that can be told.
    Range name;
    /// It has a keyword such as `func` or `class`, or a list of parameters.
    bool isDefinition = false;
    /// Or the members of a type.
    std::vector<Range> parameters;
    /// It has a list of parameters, and takes none beyond them.
    bool listsAll = false;
    std::vector<Range> tokens;

private:
    /// Returns where the head ends.
    std::size_t readHead(std::size_t from);
    void readName();
    void readParameters(std::size_t opener);
    void addParameter(Range range);
    void readMembers(std::size_t opener);
    bool isCode(std::size_t offset) const { return m_source.regions.at(offset) == Region::Code; }

    const SourceText &m_source;
    std::string_view m_text;
    /// The round brackets that open at the head's top level.
    std::vector<std::size_t> m_openers;
};

/// Whether the file has this token outside its comments.
bool isUsedInCode(const SourceText &source, std::string_view token);

} // namespace stet
