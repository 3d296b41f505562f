#include "core/contact/contact_record.hpp"
#include "core/geometry/random.hpp"
#include "tests/support/suite.hpp"

namespace jostle {

class ContactAxesTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstTangentIsWorldXUnlessTheNormalIsNearIt() {
        QCOMPARE(ContactAxes{Vec3::UnitZ()}.first_tangent, Vec3::UnitX());
        QCOMPARE(ContactAxes{Vec3::UnitZ()}.second_tangent, Vec3::UnitY());
        QCOMPARE(ContactAxes{Vec3(0.8, 0, 0.6)}.first_tangent, Vec3::UnitY());
        QVERIFY(ContactAxes{Vec3(0.6, 0, 0.8)}.first_tangent.isApprox(Vec3{0.8, 0, -0.6}));
    }

    void anImpulseSurvivesTheChangeOfAxes() {
        Random random{1};
        for (int trial = 0; trial < 200; ++trial) {
            const ContactAxes axes{Vec3{random.normal(), random.normal(), random.normal()}.normalized()};
            const Vec3 impulse{random.normal(), random.normal(), random.normal()};
            JOSTLE_NEAR((axes.toWorld(axes.toLocal(impulse)) - impulse).norm(), 0, 1e-14);
        }
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::ContactAxesTest)
#include "contact_axes_test.moc"
