#include "engine/spelling/reasons.h"

#include "engine/spelling/slip.h"
#include "engine/text/ascii.h"

#include <QCoreApplication>

namespace stet {

namespace {

class WordReasons {
    Q_DECLARE_TR_FUNCTIONS(Reasons)

public:
    static QString of(std::string_view typed, std::string_view correction, bool isListed, std::uint32_t uses)
    {
        const QString cause
            = isListed ? tr("A known misspelling") : ofSlip(slipBetween(typed, lowered(correction)).kind);
        if (uses == 0)
            return tr("%1; the word is not in the dictionary.").arg(cause);
        return tr("%1; “%2” is used %3× here.").arg(cause, toQString(correction), QString::number(uses));
    }

private:
    static QString ofSlip(Slip::Kind kind)
    {
        switch (kind) {
        case Slip::Swapped:
            return tr("Two letters swapped");
        case Slip::Undoubled:
        case Slip::Dropped:
            return tr("A letter is missing");
        case Slip::Doubled:
        case Slip::Added:
            return tr("A letter too many");
        case Slip::Several:
            return tr("Two slips in one word");
        default:
            return tr("One wrong letter");
        }
    }
};

} // namespace

QString reasonForCorrection(std::string_view typed, std::string_view correction, bool isListed, std::uint32_t uses)
{
    return WordReasons::of(typed, correction, isListed, uses);
}

} // namespace stet
