#pragma once

#include "models/review/queuemodel.h"

#include <QWidget>

class QListWidget;

namespace stet {

/// The shown typos by folder and by kind, as bars that narrow the filter when chosen.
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
