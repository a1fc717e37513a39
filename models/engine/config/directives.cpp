#include "engine/config/directives.h"

#include "engine/base/limits.h"
#include "engine/config/cspellentries.h"
#include "engine/text/lines.h"

namespace stet {

/// One directive, which has the form `TOOL:VERB REST`, such as "cspell:ignore one two".
struct Directives::Comment {
    /// Calls `visit` with each directive in the text, in order.
    static void forEach(std::string_view text, const auto &visit)
    {
        // Every tool's name ends in one of these groups of three letters, so most colons are ruled out cheaply.
        const auto mayEndName = [](std::string_view letters) {
            return isOneOf(toLower(letters[1]), "led") && isAmong(lowered(letters), "ell ker tet rds");
        };
        constexpr std::size_t endingSize = 3;
        for (std::size_t colon = text.find(':', endingSize); colon != npos; colon = text.find(':', colon + 1)) {
            if (!mayEndName(text.substr(colon - endingSize, endingSize)))
                continue;
            const Comment comment(text, colon);
            if (comment.isCspell || isAmong(comment.tool, "codespell stet"))
                visit(comment);
        }
    }

    /// Parses the text around the colon at the offset `mark`. Stops early if no tool's name stands before it.
    Comment(std::string_view whole, std::size_t mark) : text(whole), colon(mark)
    {
        const auto isPart = [](char c) { return isLetter(c) || isOneOf(c, "-_"); };
        const std::size_t nameBegin = skipBack(text, colon, isPart);
        const std::string_view name = slice(text, skipForward(text, nameBegin, [](char c) { return c == '-'; }), colon);
        tool = lowered(name);
        // Emacs lists a file's own words under this name, and cspell honours that.
        const bool isLocalWords = name == "LocalWords";
        isCspell = isLocalWords || isAmong(tool, "cspell spell spell-checker spellchecker");
        if (!isCspell && !isAmong(tool, "codespell stet"))
            return;
        line = lineAround(text, colon, maxLineLength);
        const std::size_t verbBegin = skipForward(text, colon + 1, [](char c) { return isBlank(c) || c == ':'; });
        const std::size_t verbEnd = isLocalWords ? verbBegin : skipForward(text, verbBegin, isPart);
        verb = isLocalWords ? "words" : lowered(slice(text, verbBegin, verbEnd));
        constexpr std::size_t longestList = 1000;
        rest = trimmed(slice(text, verbEnd, std::min(line.end, verbEnd + longestList)));
    }

    bool forbids() const
    {
        return isCspell
            && isAmong(
                   verb,
                   "forbid forbidword forbidwords forbid-word forbid-words flag flagword flagwords flag-word flag-words");
    }

    /// Returns the words that a cspell directive lists, without the mark that closes a C or HTML comment.
    std::vector<std::string> entries() const
    {
        std::string list(rest);
        std::ranges::replace_if(list, [](char c) { return isOneOf(c, ",;\t"); }, ' ');
        std::vector<std::string> found;
        for (const std::string_view entry : split(list, ' ')) {
            const std::string_view word = entry.substr(0, std::min(entry.find("*/"), entry.find("-->")));
            if (std::ranges::any_of(word, isLetter))
                found.emplace_back(word);
        }
        return found;
    }

    /// Returns the words, separated by commas, to which a directive of codespell or Stet is limited. Those of cspell
    /// take none.
    std::set<std::string> namedWords() const
    {
        std::set<std::string> words;
        const std::size_t end = isCspell ? 0 : skipForward(rest, 0, [](char c) { return isNameChar(c) || c == ','; });
        forEachToken(rest.substr(0, end), [&](Range token) { words.insert(lowered(token.in(rest))); });
        return words;
    }

    std::size_t endOfNextLine() const
    {
        const auto after = [this](Range range) {
            const std::size_t begin = findOrEnd(text.substr(0, range.end + 2), '\n', range.end) + 1;
            return lineAround(text, std::min(begin, text.size()), maxLineLength);
        };
        // For cspell, a blank line is skipped, since Markdown formatters put one after a comment.
        const Range next = after(line);
        return isCspell && next.size() == 0 ? after(next).end : next.end;
    }

    std::string_view text;
    std::size_t colon;
    std::string tool;
    bool isCspell = false;
    Range line;
    std::string verb;
    std::string_view rest;
};

Directives::Directives(std::string_view text, std::string_view path) : m_rules{std::string(path)}
{
    LineCounter lines(text);
    Comment::forEach(text, [&](const Comment &comment) {
        readRange(comment);
        if (comment.isCspell)
            readCspellSetting(comment, lines.lineAt(comment.colon));
    });
    std::ranges::stable_sort(m_lines, {}, [](const Exemption &line) { return line.range.begin; });
}

bool Directives::forbidWords(std::string_view text)
{
    bool found = false;
    Comment::forEach(text, [&](const Comment &comment) { found |= comment.forbids(); });
    return found;
}

/// Reads a directive that exempts its own line, the next line, or everything up to the next "enable".
void Directives::readRange(const Comment &comment)
{
    const std::string &verb = comment.verb;
    const bool isDisabled = !m_disabled.empty() && m_disabled.back().end == npos;
    if (verb == (comment.isCspell ? "disable-line" : "ignore"))
        m_lines.push_back({comment.line, comment.namedWords()});
    else if (isAmong(verb, comment.isCspell ? "disable-next-line disable-next" : "ignore-next-line"))
        m_lines.push_back({{comment.colon, comment.endOfNextLine()}, comment.namedWords()});
    else if (verb == "disable" && !isDisabled)
        m_disabled.push_back({comment.colon, npos});
    else if (verb == "enable" && isDisabled)
        m_disabled.back().end = comment.colon;
}

/// Reads a cspell directive that holds for the whole file, wherever it stands: words to allow or forbid, dictionaries
/// to enable, whether compounds are allowed, or a pattern of text to ignore or include.
void Directives::readCspellSetting(const Comment &comment, int line)
{
    std::string verb = comment.verb;
    std::erase_if(verb, [](char c) { return isOneOf(c, "-_"); });
    if (comment.forbids() || isAmong(verb, "ignore ignoreword ignorewords word words")) {
        for (const std::string &entry : comment.entries())
            addCspellWord(entry, comment.forbids(), m_rules);
    } else if (isAmong(verb, "dictionary dictionaries")) {
        std::ranges::move(comment.entries(), std::inserter(m_dictionaries, m_dictionaries.end()));
    } else if (isAmong(verb, "enablecompoundwords enableallowcompoundwords")) {
        m_rules.allowsCompounds = true;
    } else if (isAmong(verb, "disablecompoundwords disableallowcompoundwords")) {
        m_rules.allowsCompounds = false;
    } else if (isAmong(verb, "ignoreregexp includeregexp") && !comment.rest.empty()) {
        readCspellPattern(comment, line, verb.starts_with("ignore") ? m_rules.textPatterns : m_rules.includePatterns);
    } else {
        return;
    }
    // The directive's own words are not checked.
    m_lines.push_back({{comment.colon, comment.line.end}, {}});
}

void Directives::readCspellPattern(const Comment &comment, int line, std::vector<Pattern> &patterns)
{
    constexpr std::size_t mostPatterns = 50;
    const QString origin = printable(m_rules.source) + ':' + QString::number(line);
    // The pattern is either "/expression/flags", which may hold spaces, or the text up to the first space.
    const std::string_view written = comment.rest.substr(0, comment.rest.rfind(" */"));
    const std::size_t lastSlash = written.starts_with('/') ? written.rfind('/') : 0;
    const std::size_t end = lastSlash > 0 ? skipForward(written, lastSlash + 1, isLetter) : findOrEnd(written, ' ', 0);
    const auto [expression, flags] = cspellExpressionOf(written.substr(0, end));
    if (patterns.size() == mostPatterns) {
        m_rules.unapplied = origin;
        return;
    }
    Pattern pattern(expression, Dialect::JavaScript, origin, flags);
    if (pattern.status() != Pattern::Status::Malformed)
        patterns.push_back(std::move(pattern));
}

bool Directives::ignores(std::size_t offset, std::string_view word, std::string_view token) const
{
    const auto disabled = std::ranges::upper_bound(m_disabled, offset, {}, &Range::end);
    if (disabled != m_disabled.end() && disabled->begin <= offset)
        return true;
    // An exemption spans three lines at most, so only the last few can reach this far.
    constexpr int mostTried = 4;
    auto line = std::ranges::upper_bound(m_lines, offset, {}, [](const Exemption &each) { return each.range.begin; });
    for (int tried = 0; tried < mostTried && line != m_lines.begin(); ++tried) {
        --line;
        const bool isNamed = line->words.contains(lowered(word)) || line->words.contains(lowered(token));
        if (offset < line->range.end && (line->words.empty() || isNamed))
            return true;
    }
    return false;
}

} // namespace stet
