#pragma once

#include <QImage>
#include <QTimer>
#include <QWidget>
#include <functional>

class QListWidget;
class QListWidgetItem;

namespace jostle {

struct Scene;

/// What a window shows before it has a scene: ways to begin, the recent files, and the examples with pictures.
class StartPage : public QWidget {
    Q_OBJECT

public:
    using Painter = std::function<QImage(const Scene& scene, QSize size, double pixel_ratio)>;

    /// Each action becomes a button.
    StartPage(const QList<QAction*>& actions, const QStringList& examples, Painter painter, QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);

signals:
    void openRequested(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildSide(const QList<QAction*>& actions);
    QWidget* buildExamples(const QStringList& examples);
    void openOnClick(QListWidget& list);
    /// One at a time, so that the page answers at once.
    void paintNextExample();

    Painter painter_;
    QListWidget* recent_;
    QListWidget* examples_;
    QTimer painting_;
    int painted_{0};
};

}  // namespace jostle
