#include "engine/prose/proseslip.h"

#include <QCoreApplication>

namespace stet {

namespace {

class SlipReasons {
    Q_DECLARE_TR_FUNCTIONS(Reasons)

public:
    static QString of(const ProseSlip &slip)
    {
        const QString meant = toQString(slip.corrections[0]);
        switch (slip.kind) {
        case ProseSlip::Doubled:
            return tr("The word is written twice.");
        case ProseSlip::Article:
            return tr("The article does not fit the sound of the next word.");
        case ProseSlip::Contraction:
            return tr("A known misspelling of a contraction.");
        case ProseSlip::Spacing:
            return tr("The sentence reads better with the spaces as in “%1”.").arg(meant);
        case ProseSlip::Misspelling:
            return tr("The word is not in the dictionary, and “%1” fits the sentence.").arg(meant);
        case ProseSlip::Mnemonic:
            return tr("Without the mark of its mnemonic, the word is not in the dictionary.");
        case ProseSlip::StaleName:
            return tr("The code beside this comment has “%1” instead.").arg(meant);
        case ProseSlip::UndefinedName:
            return tr("No code has this name, but some has “%1”.").arg(meant);
        case ProseSlip::MisspelledName:
            return tr("The comment beside this name spells it “%1”.").arg(meant);
        default:
            return ofChoice(slip.tag->confusion, meant);
        }
    }

private:
    static QString ofChoice(Confusion confusion, const QString &meant)
    {
        switch (confusion) {
        case Confusion::ExtraWord:
            return tr("The sentence seems to have a word too many.");
        case Confusion::MissingWord:
        case Confusion::MissingArticle:
            return tr("The sentence seems to lack a word.");
        case Confusion::Typing:
        case Confusion::Sound:
            return tr("A real word, but “%1” fits its neighbours far better.").arg(meant);
        default:
            return tr("The sentence calls for the form “%1”.").arg(meant);
        }
    }
};

} // namespace

QString ProseSlip::reason() const { return SlipReasons::of(*this); }

} // namespace stet
