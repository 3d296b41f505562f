#include "core/io/import/sumo/vehicle_types.hpp"

#include <algorithm>
#include <array>

#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

constexpr std::string_view kDefaultType = "DEFAULT_VEHTYPE";

/// A `vClass` with its defaults, after "Vehicle Type Parameter Defaults" in SUMO's manual. The masses are our own.
struct SumoClass {
    std::string_view name;
    VehicleClass kind;
    double length, width, height, mass, acceleration, deceleration, min_gap;
    double top_speed;  ///< km/h
    double speed_spread;
};

// clang-format off
constexpr std::array kClasses{
    SumoClass{"passenger",     VehicleClass::Car,        5,     1.8,  1.5,  1500,   2.6,  4.5, 2.5, 200, 0.1},
    SumoClass{"taxi",          VehicleClass::Taxi,       5,     1.8,  1.5,  1500,   2.6,  4.5, 2.5, 200, 0.05},
    SumoClass{"bus",           VehicleClass::Bus,        12,    2.5,  3.4,  12000,  1.2,  4,   2.5, 85,  0},
    SumoClass{"coach",         VehicleClass::Coach,      14,    2.6,  4,    16000,  2,    4,   2.5, 100, 0.05},
    SumoClass{"delivery",      VehicleClass::Delivery,   6.5,   2.16, 2.86, 3500,   2.6,  4.5, 2.5, 200, 0.05},
    SumoClass{"truck",         VehicleClass::Truck,      7.1,   2.4,  2.4,  7500,   1.3,  4,   2.5, 130, 0.05},
    SumoClass{"trailer",       VehicleClass::Trailer,    16.5,  2.55, 4,    20000,  1.1,  4,   2.5, 130, 0.05},
    SumoClass{"emergency",     VehicleClass::Emergency,  6.5,   2.16, 2.86, 4000,   2.6,  4.5, 2.5, 200, 0},
    SumoClass{"authority",     VehicleClass::Emergency,  5,     1.8,  1.5,  1500,   2.6,  4.5, 2.5, 200, 0.1},
    SumoClass{"motorcycle",    VehicleClass::Motorcycle, 2.2,   0.9,  1.5,  280,    6,    10,  2.5, 200, 0.1},
    SumoClass{"moped",         VehicleClass::Moped,      2.1,   0.8,  1.7,  160,    1.1,  7,   2.5, 45,  0.1},
    SumoClass{"bicycle",       VehicleClass::Bicycle,    1.6,   0.65, 1.7,  90,     1.2,  3,   0.5, 20,  0.1},
    SumoClass{"tram",          VehicleClass::Tram,       22,    2.4,  3.2,  38000,  1,    3,   2.5, 80,  0},
    SumoClass{"rail_urban",    VehicleClass::Train,      109.5, 3,    3.6,  180000, 1,    3,   2.5, 100, 0},
    SumoClass{"rail",          VehicleClass::Train,      135,   2.84, 3.75, 300000, 0.25, 1.3, 2.5, 160, 0},
    SumoClass{"rail_electric", VehicleClass::Train,      200,   2.95, 3.89, 400000, 0.5,  1.3, 2.5, 220, 0},
    SumoClass{"rail_fast",     VehicleClass::Train,      200,   2.95, 3.89, 400000, 0.5,  1.3, 2.5, 330, 0},
    SumoClass{"hov",           VehicleClass::Hov,        5,     1.8,  1.5,  1500,   2.6,  4.5, 2.5, 200, 0.1},
    SumoClass{"private",       VehicleClass::Special,    5,     1.8,  1.5,  1500,   2.6,  4.5, 2.5, 200, 0.1},
    SumoClass{"vip",           VehicleClass::Special,    5,     1.8,  1.5,  1500,   2.6,  4.5, 2.5, 200, 0.1},
    SumoClass{"army",          VehicleClass::Special,    5,     1.8,  1.5,  1500,   2.6,  4.5, 2.5, 200, 0.1},
    SumoClass{"evehicle",      VehicleClass::Special,    5,     1.8,  1.5,  1500,   2.6,  4.5, 2.5, 200, 0.1},
    SumoClass{"custom1",       VehicleClass::Special,    5,     1.8,  1.5,  1500,   2.6,  4.5, 2.5, 200, 0.1},
    SumoClass{"custom2",       VehicleClass::Special,    5,     1.8,  1.5,  1500,   2.6,  4.5, 2.5, 200, 0.1},
    SumoClass{"pedestrian",    VehicleClass::Pedestrian, 0.215, 0.478, 1.719, 70,   1.5,  2,   0.25, 5,  0.1},
};
// clang-format on

const SumoClass* classNamed(std::string_view name) {
    const auto* const found = std::ranges::find(kClasses, name, &SumoClass::name);
    return found == kClasses.end() ? nullptr : found;
}

VehicleModel modelOf(const SumoClass& sumo) {
    return {.length = sumo.length,
            .width = sumo.width,
            .height = sumo.height,
            .mass = sumo.mass,
            .acceleration = sumo.acceleration,
            .deceleration = sumo.deceleration,
            .headway = 1,
            .min_gap = sumo.min_gap,
            .max_speed = tidied(sumo.top_speed / 3.6),
            .speed_spread = sumo.speed_spread,
            .vehicle_class = sumo.kind};
}

void readModel(const TrackedFile& file, Element type, VehicleModel& model, Tally& changed) {
    const auto read = [&](const char* attribute, double& value) {
        // Older files keep the driver's figures in a child such as <carFollowing-Krauss>.
        const Element inner =
            type.find_child([](Element child) { return std::string_view{child.name()}.starts_with("carFollowing-"); });
        value = file.optionalNumber(inner.attribute(attribute) ? inner : type, attribute).value_or(value);
    };
    read("length", model.length);
    read("width", model.width);
    read("height", model.height);
    read("mass", model.mass);
    read("accel", model.acceleration);
    read("decel", model.deceleration);
    read("tau", model.headway);
    read("minGap", model.min_gap);
    read("maxSpeed", model.max_speed);
    model.max_speed = std::min(model.max_speed, file.optionalNumber(type, "desiredMaxSpeed").value_or(model.max_speed));
    const std::vector<double> normal = argumentsOf(file, type, "speedFactor");
    if (normal.size() >= 2) {
        model.speed_factor = normal[0];
        model.speed_spread = normal[1];
    } else {
        read("speedFactor", model.speed_factor);
    }
    read("speedDev", model.speed_spread);
    // A driver's factor lies within two deviations of the mean.
    if (normal.size() == 4 && normal[2] <= normal[3]) {
        const double least = std::clamp(model.speed_factor - 2 * model.speed_spread, normal[2], normal[3]);
        const double most = std::clamp(model.speed_factor + 2 * model.speed_spread, normal[2], normal[3]);
        if (tidied((most - least) / 4) < tidied(model.speed_spread)) {
            model.speed_factor = tidied((least + most) / 2);
            model.speed_spread = tidied((most - least) / 4);
            changed.add("Values of speedFactor whose spread was narrowed to fit their bounds"_tr,
                        attributeOf(type, "id"));
        }
    }
    // Drivers here never dawdle, so no other value is used.
    if (parseNumber(attributeOf(type, "sigma")) == 0) {
        file.text(type, "sigma");
    }
}

bool runsOnRails(VehicleClass kind) {
    return kind == VehicleClass::Tram || kind == VehicleClass::Train;
}

}  // namespace

ClassPermissions::ClassPermissions(const std::list<TrackedFile>& files) {
    const auto note_types_in = [this](Element parent) {
        for (const Element type : parent.children("vType")) {
            if (const SumoClass* sumo = classNamed(attributeOf(type, "vClass"))) {
                members_[sumo->kind].insert(sumo->name);
                in_use_.insert(sumo->kind);
            }
        }
    };
    for (const TrackedFile& file : files) {
        note_types_in(file.root());
        std::ranges::for_each(file.root().children("vTypeDistribution"), note_types_in);
    }
    for (const SumoClass& sumo : kClasses) {
        members_.try_emplace(sumo.kind, std::set{sumo.name});
        if (sumo.kind <= VehicleClass::Bicycle) {
            in_use_.insert(sumo.kind);
        }
    }
    in_use_.erase(VehicleClass::Pedestrian);
}

std::vector<VehicleClass> ClassPermissions::allowedOn(const TrackedFile& file, Element element, Tally& changed) const {
    const bool lists_allowed = !file.optionalText(element, "allow").empty();
    const std::vector<std::string_view> listed =
        wordsOf(file.optionalText(element, lists_allowed ? "allow" : "disallow"));
    const auto is_allowed = [&](std::string_view name) {
        return (std::ranges::count(listed, name) + std::ranges::count(listed, "all") > 0) == lists_allowed;
    };
    std::vector<VehicleClass> classes;
    for (const auto& [kind, members] : members_) {
        // A class that needs version 2 of the scene file is named only where it tells something.
        const bool matters = kind <= VehicleClass::Pedestrian || in_use_.contains(kind) ||
                             (kind == VehicleClass::Hov && !is_allowed("passenger"));
        if (matters && std::ranges::all_of(members, is_allowed)) {
            classes.push_back(kind);
        } else if (matters && std::ranges::any_of(members, is_allowed)) {
            changed.add({"Lanes and connections now closed to \"%1\", which shares its class here"_tr,
                         *std::ranges::find_if(members, is_allowed)},
                        attributeOf(element, element.attribute("id") ? "id" : "from"));
        }
    }
    return classes;
}

std::optional<std::vector<VehicleClass>> ClassPermissions::ofLane(const TrackedFile& file, Element lane,
                                                                  Tally& changed) const {
    const std::vector<VehicleClass> allowed = allowedOn(file, lane, changed);
    const bool is_ordinary = std::ranges::all_of(
        in_use_, [&](VehicleClass kind) { return std::ranges::binary_search(allowed, kind) != runsOnRails(kind); });
    return is_ordinary ? std::nullopt : std::optional{allowed};
}

std::optional<std::vector<VehicleClass>> ClassPermissions::ofConnection(const TrackedFile& file, Element way,
                                                                        Tally& changed) const {
    const std::vector<VehicleClass> allowed = allowedOn(file, way, changed);
    return std::ranges::includes(allowed, in_use_) ? std::nullopt : std::optional{allowed};
}

VehicleTypes::VehicleTypes(Draft& draft) : draft_{draft} {
    add(kDefaultType, modelOf(kClasses.front()), {});
}

std::string VehicleTypes::addType(const TrackedFile& file, Element type) {
    const std::string_view id = file.text(type, "id");
    const std::string_view class_name = file.optionalText(type, "vClass");
    const SumoClass* sumo = classNamed(class_name);
    if (sumo == nullptr && !class_name.empty()) {
        draft_.changed.add({"Vehicle types of the class \"%1\" that became cars"_tr, excerpt(class_name)}, id);
    }
    if (const std::string_view driver = file.optionalText(type, "carFollowModel"); !driver.empty() && driver != "IDM") {
        draft_.changed.add({"Vehicle types that follow by the Intelligent Driver Model, not by %1"_tr, excerpt(driver)},
                           id);
    }
    VehicleModel model = modelOf(sumo != nullptr ? *sumo : kClasses.front());
    if (model.vehicle_class == VehicleClass::Pedestrian) {
        draft_.left_out.add("Types of pedestrian"_tr, id);
        file.dismiss(type);
        known_[id] = {};
        return {};
    }
    readModel(file, type, model, draft_.changed);
    probabilities_[id] = file.optionalNumber(type, "probability").value_or(1);
    return add(id, model, colourOf(type));
}

void VehicleTypes::addDistribution(const TrackedFile& file, Element distribution) {
    Distribution<std::string> mix;
    const std::vector<std::string_view> ids = wordsOf(file.optionalText(distribution, "vTypes"));
    const std::vector<std::string_view> weights = wordsOf(file.optionalText(distribution, "probabilities"));
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const auto found = known_.find(ids[index]);
        if (found == known_.end()) {
            file.fail(distribution,
                      {"names \"%1\", which is not a vehicle type defined before it"_tr, excerpt(ids[index])});
        }
        mix.addAll(found->second, index < weights.size() ? file.numberIn(weights[index], distribution, "probabilities")
                                                         : probabilities_.try_emplace(ids[index], 1).first->second);
    }
    for (const Element type : distribution.children("vType")) {
        mix.add(addType(file, type), file.optionalNumber(type, "probability").value_or(1));
    }
    known_[file.text(distribution, "id")] = std::move(mix);
}

const Distribution<std::string>& VehicleTypes::typesOf(const TrackedFile& file, Element traveller) {
    const std::string_view id = traveller.attribute("type") ? file.text(traveller, "type") : kDefaultType;
    if (!known_.contains(id)) {
        const bool is_built_in = id == "DEFAULT_BIKETYPE" || id == "DEFAULT_TAXITYPE";
        if (!is_built_in) {
            draft_.changed.add("Vehicle types that no file defines, which became the default car"_tr, id);
        }
        add(id, modelOf(is_built_in ? *classNamed(id == "DEFAULT_BIKETYPE" ? "bicycle" : "taxi") : kClasses.front()),
            {});
    }
    return known_.at(id);
}

VehicleClass VehicleTypes::classOf(const Distribution<std::string>& types) const {
    const std::vector<VehicleType>& all = draft_.scene.vehicle_types;
    const auto found = types.things().empty() ? all.end() : std::ranges::find(all, types.things().front(), &Item::name);
    return found == all.end() ? draft_.scene.world.vehicle.vehicle_class : found->vehicle_class;
}

std::string VehicleTypes::add(std::string_view id, const VehicleModel& model, std::optional<Colour> colour) {
    std::string name;
    if (id == kDefaultType) {
        draft_.scene.world.vehicle = model;
    } else {
        VehicleType type{{}, model, colour};
        type.name = name = draft_.nameFor(id, "type");
        draft_.scene.add(std::move(type));
    }
    known_[id] = {};
    known_[id].add(name, 1);
    return name;
}

}  // namespace jostle::importing
