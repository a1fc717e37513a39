#pragma once

#include "models/review/queuemodel.h"
#include "models/session.h"
#include "widgets/review/reviewactions.h"

#include <QPushButton>

namespace stet {

class MessagePane;

/// The button in the status line that shows the scan's progress or result. A click cancels the scan or opens its
/// details. While the queue is empty, it also fills the message pane with the reason.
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
