#include "widgets/review/scanstatus.h"

#include "widgets/messages.h"

#include <ranges>

namespace stet {

ScanStatus::ScanStatus(Session &session, const QueueModel &model, ReviewActions &actions, MessagePane &pane)
    : m_review(session.review())
    , m_model(model)
    , m_actions(actions)
    , m_pane(pane)
{
    setFlat(true);
    setFocusPolicy(Qt::TabFocus);
    connect(&session, &Session::scanStarted, this, [this] { enter(State::Running); });
    connect(&session, &Session::scanFinished, this, [this] { enter(State::Done); });
    connect(&session, &Session::scanCancelled, this, [this] { enter(State::Cancelled); });
    connect(&session, &Session::scanFailed, this, [this](const QString &message) {
        m_error = message;
        enter(State::Failed);
    });
    connect(&session, &Session::scanProgressed, this, &ScanStatus::showProgress);
    connect(&model, &QueueModel::modelReset, this, [this] { enter(m_state); });
    connect(this, &QPushButton::clicked, this, [this] {
        QAction *action = m_state == State::Running ? m_actions.cancelScan : m_actions.details;
        action->trigger();
    });
    enter(m_state);
}

void ScanStatus::enter(State state)
{
    m_state = state;
    m_actions.cancelScan->setEnabled(state == State::Running);
    const ScanResult &scan = *m_review.items().scan;
    QStringList facts{tr("%n file(s) checked", nullptr, int(scan.filesChecked)),
                      tr("%n left out", nullptr, int(scan.leftOut.size()))};
    for (const Config::Source &source : scan.config->sources | std::views::take(3))
        facts << fontMetrics().elidedText(printable(source.path), Qt::ElideLeft, 120);
    setText(state == State::Running ? tr("Scanning…") : facts.join(" · ").replace("&", "&&"));
    if (m_model.rowCount() == 0)
        explainEmptyQueue(facts.join(" · "));
}

void ScanStatus::showProgress(ScanProgress progress)
{
    const QString text = tr("%1: %L2 of %L3").arg(progress.activity()).arg(progress.done).arg(progress.total);
    setText(text + " · " + tr("Cancel"));
    if (m_review.items().all.empty())
        m_pane.setProgress(text, int(progress.done), int(progress.total));
}

void ScanStatus::explainEmptyQueue(const QString &facts)
{
    const auto hidden = int(std::ranges::count_if(std::views::iota(0, int(m_review.items().all.size())),
                                                  [this](int index) { return m_review.isInReview(index); }));
    if (hidden > 0 && m_model.filter() != Filter())
        m_pane.present("search", tr("Nothing matches the filter"), tr("%n fix(es) are hidden by it.", nullptr, hidden),
                       m_actions.clearFilter);
    else if (m_state == State::Running)
        m_pane.present("search", tr("Scanning"), {}, m_actions.cancelScan);
    else if (m_state == State::Cancelled)
        m_pane.present("info", tr("The scan was cancelled"), {}, m_actions.rescan);
    else if (m_state == State::Failed)
        m_pane.present("warning", tr("The scan failed"), m_error, m_actions.rescan);
    else if (m_review.items().proposals)
        m_pane.present("accept", tr("Nothing is left to review"), tr("The checkout has all that the branch changes."),
                       m_actions.copyReply);
    else if (hidden > 0)
        m_pane.present("accept", tr("No likely typos"), tr("%n possible one(s) are hidden.", nullptr, hidden),
                       m_actions.clearFilter);
    else
        m_pane.present("accept", tr("No typos found"), facts, m_actions.details);
}

} // namespace stet
