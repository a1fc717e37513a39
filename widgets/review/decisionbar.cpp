#include "widgets/review/decisionbar.h"

#include "engine/text/deceptive.h"
#include "models/review/filter.h"
#include "models/review/proposaltext.h"
#include "models/review/wording.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace stet {

DecisionBar::DecisionBar(const Review &review, const ReviewActions &actions)
    : m_review(review)
    , m_original(elidedLabel(1.2))
    , m_replacement(new QComboBox)
    , m_reason(elidedLabel())
    , m_warning(plainLabel())
    , m_evidence(new QToolButton)
{
    setUpReplacementBox();
    layOut(actions);
}

void DecisionBar::setUpReplacementBox()
{
    m_replacement->setObjectName("replacement");
    m_replacement->setAccessibleName(tr("Replacement"));
    m_replacement->setEditable(true);
    m_replacement->setCompleter(nullptr);
    m_replacement->setInsertPolicy(QComboBox::NoInsert);
    m_replacement->setFont(m_original->font());
    m_replacement->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_replacement->setMinimumWidth(120);
    m_replacement->setFocusPolicy(Qt::StrongFocus);
    connect(m_replacement, &QComboBox::activated, this, [this](int index) {
        Q_EMIT typingEnded();
        Q_EMIT suggestionChosen(index);
    });
    connect(m_replacement->lineEdit(), &QLineEdit::returnPressed, this, [this] {
        const QString text = m_replacement->currentText().simplified();
        Q_EMIT typingEnded();
        if (!text.isEmpty())
            Q_EMIT typed(text);
    });
    const auto cancelTyping = [this] {
        m_replacement->setEditText(m_chosen);
        Q_EMIT typingEnded();
    };
    new QShortcut(Qt::Key_Escape, m_replacement, cancelTyping, Qt::WidgetShortcut);
}

void DecisionBar::layOut(const ReviewActions &actions)
{

    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_original);
    row->addWidget(m_replacement);
    row->addStretch();
    for (QAction *action : {actions.accept, actions.reject, actions.type, actions.allowWord}) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
        if (action == actions.type || action == actions.allowWord)
            m_lesserButtons.push_back(button);
    }
    m_evidence->setDefaultAction(actions.evidence);
    m_evidence->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_evidence->setFocusPolicy(Qt::NoFocus);
    m_evidence->setAutoRaise(true);
    m_evidence->hide();
    m_warning->setObjectName("warning");
    m_warning->setWordWrap(true);
    m_reason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // The label keeps its height while it is empty, so that the diff does not jump from one word to the next.
    m_warning->setMinimumSize(1, fontMetrics().height() + 4);
    m_evidence->setFixedHeight(m_warning->minimumHeight());
    m_warning->installEventFilter(this);
    auto *warningRow = new QHBoxLayout;
    warningRow->addWidget(m_warning, 1);
    warningRow->addWidget(m_evidence);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 0, 8, 2);
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(m_reason);
    layout->addLayout(warningRow);
    m_original->setMinimumHeight(m_replacement->sizeHint().height());
}

bool DecisionBar::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress && m_evidence->isVisible())
        m_evidence->click();
    return false;
}

void DecisionBar::resizeEvent(QResizeEvent *)
{
    const bool isNarrow = width() < fontMetrics().averageCharWidth() * 130;
    for (QToolButton *button : m_lesserButtons)
        button->setToolButtonStyle(isNarrow ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
}

void DecisionBar::present(ItemList items, bool isOneItem, bool isOneWarning)
{
    const Item &first = m_review.item(items.front());
    const bool isOneEdit = items.size() == 1 && m_review.decision(items.front()).editsLine;
    const bool isOneWord = first.canBeRetyped()
        && std::ranges::all_of(items, [&](int other) { return m_review.item(other).word == first.word; });
    m_suggestions.clear();
    m_replacement->setVisible(isOneWord);
    if (isOneWord) {
        showWord(items, isOneItem);
    } else if (first.proposal && items.size() == 1) {
        m_original->setText(changeOf(m_review, items.front()));
        m_reason->setText(labelOf(first.proposal->gravest().kind));
    } else {
        const Review::Counts counts = m_review.countsOf(items);
        const auto count = int(items.size());
        if (isOneEdit)
            m_original->setText(tr("Edited line"));
        else if (isOneWarning)
            m_original->setText(tr("%n fix(es) with one warning", nullptr, count));
        else
            m_original->setText(tr("%n fix(es)", nullptr, count));
        m_reason->setText(tr("%1 undecided, %2 accepted, %3 rejected")
                              .arg(counts.undecided)
                              .arg(counts.accepted)
                              .arg(counts.rejected));
    }
    if (isOneEdit)
        m_reason->setText(tr("Your edit: %1").arg(changeOf(m_review, items.front())));
    m_original->setMinimumWidth(std::min(m_original->sizeHint().width(), 140));
    // One item and its twins share their warning, so the first stands for all.
    showWarning(isOneItem ? items.first(1) : items, isOneWarning);
}

void DecisionBar::showWord(ItemList items, bool isOneItem)
{
    const int first = items.front();
    const Item &item = m_review.item(first);
    const bool isName = isOneItem && item.isName();
    QStringList facts{item.proposal ? labelOf(item.proposal->gravest().kind) : labelOf(item.confidence),
                      printable(item.finding->reason.toStdString())};
    facts.removeAll("");
    QStringList notes{facts.join(" · ")};
    m_replacement->clear();
    for (const std::string &suggestion : item.finding->suggestions) {
        m_suggestions << toQString(suggestion);
        m_replacement->addItem(printable(suggestion));
        if (item.finding->suggestions.size() > 1)
            notes << QString("%1 %2").arg(QString::number(m_suggestions.size()), printable(suggestion));
    }
    const std::vector<std::string> corrections
        = isName ? std::vector{m_review.replacement(first)} : correctionsOf(m_review, items);
    // The field stays empty if the items have different corrections, or if the correction has deceptive characters. The
    // placeholder then lists the corrections or spells out the characters.
    const bool isDeceptive
        = item.proposal && item.proposal->isDeceptive() && corrections[0] == item.finding->suggestions[0];
    m_chosen = corrections.size() == 1 && !isDeceptive ? printable(corrections[0]) : QString();
    m_replacement->setEditText(m_chosen);
    m_replacement->lineEdit()->setCursorPosition(0);
    QString placeholder;
    if (isDeceptive)
        placeholder = withCodePoints(corrections[0]);
    else if (corrections.size() != 1)
        placeholder = textOfCorrections(corrections);
    m_replacement->lineEdit()->setPlaceholderText(placeholder);
    m_replacement->setMinimumContentsLength(std::clamp(int(m_chosen.size()), isDeceptive ? 30 : 14, 40));
    m_original->setText(printable(isName ? item.original() : item.finding->typo) + "  →");
    m_reason->setText(notes.join("    "));
}

void DecisionBar::showWarning(ItemList items, bool isOneWarning)
{
    const int first = items.front();
    const Colours colours;
    const Warning warning = items.size() == 1 ? m_review.warningOf(first) : Warning();
    QColor colour = colours.caution;
    QString text;
    if (items.size() > 1 && isOneWarning) {
        text = "⚠ " + generalWarningOf(m_review.item(first));
    } else if (items.size() > 1) {
        if (const int warned = m_review.countsOf(items).warned; warned > 0)
            text = tr("⚠ Accepting leaves %n warned fix(es) for you to look at.", nullptr, warned);
    } else if (m_review.state(first) == Decision::Committed) {
        text = tr("Committed on %1.").arg(printable(m_review.decision(first).branch));
        colour = colours.faint;
    } else if (m_review.isProbableBug(first)) {
        text = "⚠ " + warning.text();
        colour = colours.bad;
    } else if (const QString block = m_review.blockOf(first); !block.isEmpty()) {
        text = tr("⊘ Blocked: %1").arg(block);
        colour = colours.bad;
    } else if (!warning.isEmpty()) {
        text = "⚠ " + warning.text();
    } else if (const Item &item = m_review.item(first); item.linksTexts()) {
        text = tr("These %n place(s) repeat one text, and change together.", nullptr, int(item.placeCount()));
        colour = colours.faint;
    } else if (item.link) {
        text = tr(
            "Self-contained: a parser has read every use, and Stet has found nothing else that depends on the name.");
        colour = colours.faint;
    }
    const auto hasLapsed = [this](int index) { return m_review.decision(index).lapse != Decision::Holds; };
    if (const auto lapsed = std::ranges::find_if(items, hasLapsed); lapsed != items.end()) {
        text = m_review.decision(*lapsed).whyReopened() + (colour == colours.faint ? "" : "  " + text);
        colour = colours.caution;
    }
    QPalette palette = m_warning->palette();
    palette.setColor(QPalette::WindowText, legibleOn(QApplication::palette().color(QPalette::Window), colour));
    m_warning->setPalette(palette);
    m_warning->setText(text);
    m_evidence->setVisible(warning.evidence.line != nullptr);
    m_warning->setCursor(warning.evidence.line ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void DecisionBar::startTyping()
{
    if (m_replacement->isVisible()) {
        m_replacement->setFocus(Qt::ShortcutFocusReason);
        m_replacement->lineEdit()->selectAll();
    }
}

} // namespace stet
