#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <functional>

#include "widgets/document/forward.hpp"

class QVBoxLayout;

namespace jostle {

/// A dialog with a body, a line that says how things went, and buttons.
class LabDialog : public QDialog {
    Q_OBJECT

public:
    LabDialog(const QString& title, const QString& introduction, QWidget* parent);

    QVBoxLayout& body() const { return *body_; }
    QDialogButtonBox& buttons() const { return *buttons_; }
    /// The default button, which attempts the work, beside the one that closes the dialog.
    QPushButton* offer(const QString& text, QDialogButtonBox::StandardButton way_out,
                       const std::function<void()>& work);
    void say(const QString& words);
    /// False if the work throws an Error, whose words it then shows.
    bool attempt(const std::function<void()>& work);

private:
    QVBoxLayout* body_;
    QLabel* outcome_;
    QDialogButtonBox* buttons_;
};

/// Starts the document's run afresh, and simulates that many seconds of it.
void runAfresh(const Document& document, Playback& playback, double duration);

}  // namespace jostle
