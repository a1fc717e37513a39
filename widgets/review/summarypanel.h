#pragma once

#include "models/review/queuemodel.h"

#include <QWidget>

class QListWidget;

namespace stet {

/// Bar charts of the items in the queue, by kind and by folder. A click on a bar narrows the filter to it.
class SummaryPanel : public QWidget {
    Q_OBJECT

public:
    SummaryPanel(const Review &review, const QueueModel &model);

Q_SIGNALS:
    void filterChosen(const stet::Filter &filter);

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    void refresh();

    const Review &m_review;
    const QueueModel &m_model;
    QListWidget *m_folders;
    QListWidget *m_kinds;
};

} // namespace stet
