#pragma once

#include <QImage>
#include <QTimer>
#include <QWidget>
#include <functional>

#include "widgets/document/examples.hpp"
#include "widgets/document/forward.hpp"

class QListWidget;
class QListWidgetItem;

namespace jostle {

/// What a window shows before it has a scene: ways to begin, the recent files, and the examples by subject.
class StartPage : public QWidget {
    Q_OBJECT

public:
    using Painter = std::function<QImage(const Scene& scene, QSize size, double pixel_ratio)>;

    /// Each action becomes a button.
    StartPage(const QList<QAction*>& actions, const std::vector<ExampleGroup>& examples, Painter painter,
              QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);

signals:
    void openRequested(const QString& path);

private:
    QWidget* buildSide(const QList<QAction*>& actions);
    QWidget* buildExamples(const std::vector<ExampleGroup>& groups);
    void openOnClick(QListWidget& list);
    /// One at a time, so that the page answers at once.
    void paintNextExample();

    Painter painter_;
    QListWidget* recent_;
    QList<QListWidgetItem*> examples_;
    QTimer painting_;
    int painted_{0};
};

}  // namespace jostle
