#pragma once

#include "engine/config/dialect.h"
#include "engine/text/words.h"

#include <QCoreApplication>

#include <memory>

struct pcre2_real_code_8;

namespace stet {

/// A regular expression from a repository's configuration. It runs with a limit on its steps, so it cannot hang a scan.
class Pattern {
    Q_DECLARE_TR_FUNCTIONS(Pattern)

public:
    /// A pattern is malformed if the checker that it was written for refuses it too. It is unsupported if that checker
    /// may accept it but PCRE2 does not, as with a lookbehind of unbounded length.
    enum class Status : std::uint8_t { Usable, Malformed, UnsupportedByPcre };

    struct Matches {
        std::vector<Range> ranges;
        /// The offset from which the text was not searched, because the pattern ran out of steps or is unsupported. It
        /// might match anything after that. npos if the whole text was searched.
        std::size_t unknownFrom = npos;
    };

    /// `origin` is "file:line", for messages. `flags` are letters as in JavaScript, such as "im".
    Pattern(std::string_view expression, Dialect dialect, QString origin, std::string_view flags = {});

    Status status() const { return m_status; }
    /// Says why the pattern is not usable, for the user.
    const QString &problem() const { return m_problem; }
    const QString &origin() const { return m_origin; }

    /// Returns the matches that are not empty, in order. Only a line feed ends a line.
    Matches matchesIn(std::string_view text) const;
    /// Whether the pattern matches anywhere, even if only the empty string. False if it is not usable or runs out of
    /// steps.
    bool isFoundIn(std::string_view text) const;

private:
    std::shared_ptr<pcre2_real_code_8> m_code;
    Status m_status = Status::Usable;
    QString m_problem;
    QString m_origin;
};

} // namespace stet
