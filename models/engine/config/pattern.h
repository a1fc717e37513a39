#pragma once

#include "engine/config/dialect.h"
#include "engine/text/words.h"

#include <QCoreApplication>

#include <memory>

struct pcre2_real_code_8;

namespace stet {

/// A regular expression from a repository's configuration, which cannot hang a scan.
class Pattern {
    Q_DECLARE_TR_FUNCTIONS(Pattern)

public:
    /// Malformed if its own checker refuses it too; beyond reach if that checker may take it and Stet cannot.
    enum class Status : std::uint8_t { Usable, Malformed, BeyondReach };

    struct Matches {
        std::vector<Range> ranges;
        /// From here on, the pattern took too many steps or is beyond reach, and may match anything.
        std::size_t unknownFrom = npos;
    };

    /// `origin` is "file:line", for messages.
    Pattern(std::string_view expression, Dialect dialect, QString origin, std::string_view flags = {});

    Status status() const { return m_status; }
    /// Why it is not usable.
    const QString &problem() const { return m_problem; }
    const QString &origin() const { return m_origin; }

    /// Without the empty ones. Only a line feed ends a line.
    Matches matchesIn(std::string_view text) const;
    /// Whether it is known to match, if only the empty string.
    bool isFoundIn(std::string_view text) const;

private:
    std::shared_ptr<pcre2_real_code_8> m_code;
    Status m_status = Status::Usable;
    QString m_problem;
    QString m_origin;
};

} // namespace stet
