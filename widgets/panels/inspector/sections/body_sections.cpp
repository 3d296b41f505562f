#include "widgets/panels/inspector/sections/body_sections.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

#include "core/scene/body_geometry.hpp"
#include "core/scene/body_settings.hpp"
#include "core/scene/shapes.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/inspector/conversions.hpp"
#include "widgets/panels/inspector/editors/number_field.hpp"
#include "widgets/panels/inspector/sliders.hpp"

namespace jostle {
namespace {

constexpr std::size_t kMostPairRows = 6;

const Body* onlyBodyOf(const Subject& subject) {
    return subject.items().size() == 1 ? subject.document().scene().find<Body>(*subject.items().begin()) : nullptr;
}

bool hasSubstance(const Material& material, const Substance& substance) {
    return std::tie(material.friction, material.restitution, material.static_friction) ==
           std::tie(substance.material.friction, substance.material.restitution, substance.material.static_friction);
}

/// Of the selected bodies and walls.
void forEachMaterial(auto& scene, const std::set<ItemId>& items, auto visit) {
    forEachItem(scene, [&](auto& item) {
        if constexpr (requires { item.material; }) {
            if (items.contains(item.id)) {
                visit(item);
            }
        }
    });
}

}  // namespace

BodySection::BodySection(Subject& subject)
    : Section{subject},
      angle_{numberField("angle", tr("Angle"), "°", {0.1, 89},
                         [&subject](Scene& edited, double degrees) {
                             setRampAngle(edited.find<Body>(*subject.items().begin())->shape,
                                          ShownUnit{"rad"}.stored(degrees));
                         })},
      substance_{new QComboBox},
      mass_{mutedLabel()} {
    angle_->setStep(1);
    identify(*substance_, "material", tr("Material"), tr("Sets the density, the friction and the restitution."));
    substance_->setPlaceholderText(tr("own values"));
    for (const Substance& substance : substances()) {
        substance_->addItem(translated(substance.name));
    }
    QLabel* angle_label = plainLabel(tr("Angle"));
    offerPinning(*angle_label, subject.document(),
                 [&subject] { return std::vector<SliderSetup>{{onlyBodyOf(subject)->name, kRampAngle}}; });
    form().addRow(angle_label, angle_);
    form().addRow(tr("Material"), substance_);
    form().addRow(tr("Mass"), mass_);
    connect(substance_, &QComboBox::activated, this, &BodySection::takeSubstance);
    connect(&subject, &Subject::changed, this, &BodySection::refresh);
    refresh();
}

void BodySection::refresh() {
    clearRefusal();
    const Body* body = onlyBodyOf(subject());
    const std::optional<double> angle = body != nullptr ? rampAngleOf(body->shape) : std::nullopt;
    form().setRowVisible(angle_, angle.has_value());
    angle_->showValue(roundedNumber(ShownUnit{"rad"}.shown(angle.value_or(0)), 6));

    const bool has_density = body != nullptr && body->density && !body->is_static && !faultOfShape(body->shape);
    form().setRowVisible(mass_, has_density);
    mass_->setText(has_density ? quantityText(massProperties(*body).mass, "kg") : QString{});

    std::set<int> found;
    forEachMaterial(scene(), subject().items(), [&](const auto& item) {
        const auto known =
            std::ranges::find_if(substances(), [&](const Substance& one) { return hasSubstance(item.material, one); });
        found.insert(known == substances().end() ? -1 : static_cast<int>(known - substances().begin()));
    });
    substance_->setCurrentIndex(found.size() == 1 ? *found.begin() : -1);
    setVisible(!found.empty());
}

void BodySection::takeSubstance(int index) {
    const Substance& substance = substances()[index];
    edit(tr("Change %1").arg(tr("Material")), [&](Scene& edited) {
        forEachMaterial(edited, subject().items(), [&](auto& item) {
            item.material.friction = substance.material.friction;
            item.material.restitution = substance.material.restitution;
            item.material.static_friction = substance.material.static_friction;
            if constexpr (requires { item.density; }) {
                item.density = substance.density;
            }
        });
        completeConversions(*subject().document().committed(), edited);
    });
}

PairsSection::PairsSection(Subject& subject, const Playback& playback) : Section{subject}, playback_{&playback} {
    setObjectName("pairs");
    form().addRow(
        headingLabel(tr("Against")),
        rowOf({{mutedLabel(tr("friction")), 1}, {mutedLabel(tr("static")), 1}, {mutedLabel(tr("bounce")), 1}, 24}));
    setStatusTip(
        tr("What holds between this body and each thing that it touches. Enter a value to state it for that pair."));
    connect(&subject, &Subject::changed, this, &PairsSection::startAfresh);
    connect(&playback, &Playback::frameChanged, this, &PairsSection::addPartnersOfFrame);
    startAfresh();
}

const Body* PairsSection::body() const {
    const std::optional<PickedContact>& contact = subject().document().selection().contact();
    if (contact || subject().items().empty() || subject().items().size() > 2) {
        return contact ? scene().find<Body>(contact->a.item) : nullptr;
    }
    const Body* first = scene().find<Body>(*subject().items().begin());
    return first != nullptr ? first : scene().find<Body>(*subject().items().rbegin());
}

auto PairsSection::touchingAsDrawn(const Body& body) const -> std::vector<Partner> {
    std::vector<Partner> partners;
    const double reach = 2 * scene().world.solver.slop + 1e-6;
    const Box3 bounds = boundsOf(body);
    if (scene().world.floor && !body.is_static && bounds.min().z() < reach) {
        partners.emplace_back();
    }
    for (const Body& other : scene().bodies) {
        const bool is_stated = std::ranges::count(other.pairings, body.name, &Pairing::with) > 0;
        if (other.id != body.id && partners.size() < kMostPairRows &&
            (is_stated || subject().items().contains(other.id) ||
             (bounds.exteriorDistance(boundsOf(other)) < reach && !faultOfShape(other.shape) &&
              gapBetween(solidOf(body), solidOf(other)).distance < reach))) {
            partners.emplace_back(other.name);
        }
    }
    for (const Wall& wall : scene().walls) {
        if (subject().items().contains(wall.id)) {
            partners.emplace_back(wall.name);
        }
    }
    std::ranges::transform(body.pairings, std::back_inserter(partners), &Pairing::with);
    return partners;
}

void PairsSection::startAfresh() {
    clearRefusal();
    const Body* own = body();
    if (const std::string name = own != nullptr ? own->name : ""; std::exchange(shown_body_, name) != name) {
        rows_.clear();
        while (form().rowCount() > 1) {
            form().removeRow(1);
        }
    }
    if (own != nullptr && !subject().document().hasGesture() && !faultOfShape(own->shape)) {
        std::ranges::for_each(touchingAsDrawn(*own), std::bind_front(&PairsSection::addRow, this));
    }
    addPartnersOfFrame();
    showValues();
}

void PairsSection::addPartnersOfFrame() {
    const Body* own = body();
    if (own == nullptr || !playback_->frame()) {
        return;
    }
    const std::size_t before = rows_.size();
    for (const ContactRecord& contact : playback_->frame()->contacts) {
        const Participant& other = contact.a.item == own->id ? contact.b : contact.a;
        if (contact.a.item != own->id && contact.b.item != own->id) {
            continue;
        }
        if (other.kind == ParticipantKind::Floor) {
            addRow(std::nullopt);
        } else if (other.kind == ParticipantKind::Body || other.kind == ParticipantKind::Wall) {
            addRow(playback_->names().ofItem(other.item));
        }
    }
    if (rows_.size() != before) {
        showValues();
    }
}

void PairsSection::addRow(const Partner& partner) {
    if (rows_.size() == kMostPairRows || std::ranges::count(rows_, partner, &Row::partner) > 0) {
        return;
    }
    const QString name = partner ? QString::fromStdString(*partner) : tr("floor");
    QBoxLayout* line = rowOf({}, 3);
    const auto add = [&](const QString& key, const QString& label, double most, auto member) {
        NumberField* field =
            numberField("pair." + name + '.' + key, label, "", {0, most}, [=, this](Scene& edited, double value) {
                Material material = materialOfPair(edited, *body(), partner).material;
                material.*member = value;
                statePair(edited, body()->id, partner, material);
            });
        line->addWidget(field, 1);
        return field;
    };
    QToolButton* reset = iconButton("reset", tr("Let the two materials decide again"), [=, this] {
        edit(tr("Reset a pair"), [&](Scene& edited) { statePair(edited, body()->id, partner, std::nullopt); });
    });
    rows_.push_back({partner,
                     {add("friction", tr("Friction"), 1000, &Material::friction),
                      add("static_friction", tr("Static friction"), 1000, &Material::static_friction),
                      add("restitution", tr("Restitution"), 1, &Material::restitution)},
                     reset});
    reset->setObjectName("pair." + name + ".reset");
    reset->setFixedWidth(22);
    line->addWidget(reset);
    QLabel* label = plainLabel(fontMetrics().elidedText(name, Qt::ElideLeft, 70));
    label->setToolTip(plainToolTip(name));
    form().addRow(label, line);
}

void PairsSection::showValues() {
    for (const Row& row : rows_) {
        const auto [material, is_stated] = materialOfPair(scene(), *body(), row.partner);
        const std::array values{material.friction, material.staticFriction(), material.restitution};
        for (std::size_t index = 0; index < values.size(); ++index) {
            row.numbers[index]->showValue(is_stated ? exactNumber(values[index]) : roundedNumber(values[index], 3));
        }
        row.reset->setEnabled(is_stated);
    }
    setVisible(!rows_.empty());
}

}  // namespace jostle
