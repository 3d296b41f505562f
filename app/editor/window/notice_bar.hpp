#pragma once

#include <QPointer>
#include <QWidget>
#include <functional>
#include <map>
#include <vector>

namespace jostle {

struct Notice {
    /// A newer notice of a topic replaces the older.
    enum class Topic : std::uint8_t { Opening, Replay, Saving, Disk, Recovery, Autosave, Run, Other };
    enum class Tone : std::uint8_t { Information, Warning, Error };

    /// A button. Pressing it also takes the notice away.
    struct Offer {
        QString text;
        std::function<void()> run;
    };

    Topic topic{Topic::Other};
    Tone tone{Tone::Error};
    QString text;
    QStringList details;
    std::vector<Offer> offers;
};

/// Strips across the top of a window that tell of trouble without stopping the user. Their words are plain text.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    void post(const Notice& notice);
    void dismiss(Notice::Topic topic);
    /// The text and the details, a line each. Empty if there is no such notice.
    QString wordsOf(Notice::Topic topic) const;

private:
    std::map<Notice::Topic, QPointer<QWidget>> strips_;
};

}  // namespace jostle
