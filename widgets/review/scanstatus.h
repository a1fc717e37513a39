#pragma once

#include "models/review/queuemodel.h"
#include "models/session.h"
#include "widgets/review/reviewactions.h"

#include <QPushButton>

namespace stet {

class MessagePane;

/// Says how the scan stands: as a button at the foot of the window, and in a pane while the queue is empty.
class ScanStatus : public QPushButton {
    Q_OBJECT

public:
    ScanStatus(Session &session, const QueueModel &model, ReviewActions &actions, MessagePane &pane);

private:
    enum class State : std::uint8_t { Running, Done, Cancelled, Failed };

    void enter(State state);
    void showProgress(ScanProgress progress);
    void explainEmptyQueue(const QString &facts);

    const Review &m_review;
    const QueueModel &m_model;
    ReviewActions &m_actions;
    MessagePane &m_pane;
    State m_state = State::Running;
    QString m_error;
};

} // namespace stet
