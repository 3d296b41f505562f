#include "core/scene/message.hpp"

#include "tests/support/suite.hpp"

namespace jostle {

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void aNameThatLooksLikeAPlaceStaysText() {
        QCOMPARE(Message(Text{"%1 weighs %2 kg, 5% more"}, "crate %2", 0.1).english(),
                 "crate %2 weighs 0.1 kg, 5% more");
    }

    void textsAreTranslatedAndNamesAreNot() {
        const Message message{Text{"%1 and %2"}, Text{"mass"}, "mass"};
        const auto translate = [](Text text) { return std::string{text == Text{"mass"} ? "Masse" : "%2 nach %1"}; };
        QCOMPARE(message.rendered(translate), "mass nach Masse");
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::MessageTest)
#include "message_test.moc"
