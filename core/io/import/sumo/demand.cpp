#include "core/io/import/sumo/demand.hpp"

#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

constexpr double kHour = 3600;
constexpr double kDay = 24 * kHour;

bool isAnyOf(Element element, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, element.name()) != names.end();
}

/// Such as "triggered", which waits for a person.
bool isWord(std::string_view time) {
    return !time.empty() && time.front() >= 'a' && time.front() <= 'z';
}

/// An <interval> gives its times to the flows inside it.
std::optional<double> flowTime(const TrackedFile& file, Element flow, const char* attribute) {
    const Element holder = flow.attribute(attribute) ? flow : flow.parent();
    return isWord(attributeOf(holder, attribute)) ? std::nullopt : timeOf(file, holder, attribute);
}

/// Sets the rate and the spacing from whichever of SUMO's ways the flow uses. False if it has only a number.
bool readRate(const TrackedFile& file, Element element, Flow& flow) {
    flow.spacing = Spacing::Even;
    if (const std::vector<double> exponential = argumentsOf(file, element, "period"); !exponential.empty()) {
        flow.spacing = Spacing::Random;
        flow.rate = exponential.front() * kHour;
    } else if (const std::optional<double> period = timeOf(file, element, "period")) {
        if (*period < 1e-3) {
            file.fail(element, "needs a period of at least a millisecond"_tr);
        }
        flow.rate = kHour / *period;
    } else if (const std::optional<double> probability = file.optionalNumber(element, "probability")) {
        flow.spacing = Spacing::Random;
        flow.rate = *probability * kHour;
    } else if (element.attribute("vehsPerHour") || element.attribute("perHour")) {
        flow.rate = file.number(element, element.attribute("perHour") ? "perHour" : "vehsPerHour");
    } else {
        return false;
    }
    return true;
}

/// The flow's rate and times, on the scene's clock. Nothing if none of its vehicles is due in the period.
std::optional<Flow> timingOf(const TrackedFile& file, Element element, const Period& period) {
    Flow flow;
    const double begin = flowTime(file, element, "begin").value_or(period.begin);
    const std::optional<double> stated_end = flowTime(file, element, "end");
    const std::optional<double> number = file.optionalNumber(element, "number");
    double end = stated_end.value_or(period.end.value_or(begin + kDay));
    const bool has_rate = readRate(file, element, flow);
    if (!has_rate && !number) {
        file.fail(element, "needs one of vehsPerHour, period, probability and number"_tr);
    }
    if (!has_rate) {
        // With no time between its begin and its end, all are due at once.
        flow.rate = *number * kHour / std::max(end - begin, *number * 0.1);
    }
    if (!(flow.rate > 1e-9)) {
        return std::nullopt;
    }
    const double gap = kHour / flow.rate;
    if (number && flow.spacing == Spacing::Random) {
        flow.number = static_cast<int>(*number);
        end = stated_end.value_or(period.end.value_or(kLargestMagnitude));
    } else if (number) {
        end = has_rate && stated_end ? std::min(end, begin + *number * gap) : begin + *number * gap;
    }
    end = std::min(end, period.end.value_or(end));

    double first = std::max(begin, period.begin);
    if (flow.spacing == Spacing::Even) {
        constexpr double kRounding = 1e-6;
        first = begin + gap * std::ceil((first - begin) / gap - kRounding);
        // Were a vehicle due exactly at the end, rounding would decide whether it comes.
        const bool ends_on_one = std::abs(std::remainder(end - first, gap)) < kRounding * gap;
        end -= ends_on_one && gap != std::round(gap) ? gap / 2 : 0;
    }
    flow.begin = tidied(first - period.begin);
    flow.end = tidied(end - period.begin);
    return flow.end > flow.begin ? std::optional{flow} : std::nullopt;
}

}  // namespace

Demand::Demand(const NetworkIndex& index, Period period, Draft& draft)
    : period_{period}, draft_{draft}, types_{draft}, journeys_{index, draft} {}

void Demand::add(const TrackedFile& file, Element element) {
    if (isAnyOf(element, {"vType"})) {
        types_.addType(file, element);
    } else if (isAnyOf(element, {"vTypeDistribution"})) {
        types_.addDistribution(file, element);
    } else if (isAnyOf(element, {"route", "routeDistribution"})) {
        journeys_.addRoutes(file, element);
    } else if (isAnyOf(element, {"vehicle", "trip"})) {
        addVehicle(file, element);
    } else if (isAnyOf(element, {"flow"})) {
        addFlow(file, element);
    } else if (isAnyOf(element, {"interval"})) {
        file.use(element);
        std::ranges::for_each(element.children("flow"), [&](Element flow) { addFlow(file, flow); });
    } else if (isAnyOf(element, {"busStop", "trainStop", "containerStop", "parkingArea", "chargingStation"})) {
        journeys_.addStoppingPlace(element);
    }
}

void Demand::leaveOut(const TrackedFile& file, Element traveller, Text reason) {
    draft_.left_out.add(reason, attributeOf(traveller, "id"));
    file.dismiss(traveller);
}

Distribution<SharedRoute> Demand::routesOf(const TrackedFile& file, Element traveller) {
    return journeys_.routesOf(file, traveller, types_.classOf(types_.typesOf(file, traveller)));
}

void Demand::addVehicle(const TrackedFile& file, Element vehicle) {
    const std::string_view depart = file.text(vehicle, "depart");
    if (depart == "triggered" || depart == "containerTriggered" || depart == "split") {
        leaveOut(file, vehicle, "Vehicles that wait for a person, a container or a train"_tr);
        return;
    }
    const double time = depart == "begin" || depart == "now" ? period_.begin : *timeOf(file, vehicle, "depart");
    if (time < period_.begin || (period_.end && time >= *period_.end)) {
        leaveOut(file, vehicle, "Vehicles that depart before the begin time or after the end time"_tr);
        return;
    }
    addDeparture(file, vehicle, time - period_.begin, routesOf(file, vehicle));
}

void Demand::addDeparture(const TrackedFile& file, Element traveller, double time,
                          const Distribution<SharedRoute>& routes) {
    const Distribution<std::string>& types = types_.typesOf(file, traveller);
    const SharedRoute route = routes.things().empty() ? nullptr : routes.draw(random_);
    if (!route || types.things().empty()) {
        leaveOut(file, traveller, "Vehicles without a route or a type"_tr);
        return;
    }
    if (from_rest_.size() + at_speed_.size() >= kLongestList) {
        file.fail(traveller, {"takes the trips past the limit of %1"_tr, kLongestList});
    }
    Departure departure{journeys_.journeyOf(file, traveller, route), tidied(time), types.draw(random_)};
    const bool is_at_rest = departure.depart_speed == 0;
    if (is_at_rest) {
        departure.depart_speed.reset();  // Its flow says so once for all.
    }
    (is_at_rest ? from_rest_ : at_speed_).push_back(std::move(departure));
}

void Demand::addFlow(const TrackedFile& file, Element element) {
    const std::string_view id = file.text(element, "id");
    std::optional<Flow> flow = timingOf(file, element, period_);
    if (!flow) {
        leaveOut(file, element, "Flows with no vehicle between the begin time and the end time"_tr);
        return;
    }
    const Distribution<SharedRoute> routes = routesOf(file, element);
    const Distribution<std::string>& types = types_.typesOf(file, element);
    if (std::ranges::count(routes.things(), nullptr) == std::ssize(routes.things()) || types.things().empty()) {
        leaveOut(file, element, "Flows without a route or a type"_tr);
    } else if (routes.things().size() > 1) {
        // A flow has one route, so each vehicle of this one draws its own now.
        const double gap = kHour / flow->rate;
        const double number = flow->number ? *flow->number : kLargestMagnitude;
        if (std::min((*flow->end - flow->begin) / gap, number) > kLongestList) {
            file.fail(element, {"takes the trips past the limit of %1"_tr, kLongestList});
        }
        const auto wait = [&] { return flow->spacing == Spacing::Even ? gap : random_.exponential(gap); };
        double since = flow->spacing == Spacing::Even ? 0 : wait();
        for (int sent = 0; sent < number && since < *flow->end - flow->begin; ++sent) {
            addDeparture(file, element, flow->begin + since, routes);
            since += wait();
        }
    } else {
        static_cast<Journey&>(*flow) = journeys_.journeyOf(file, element, routes.things().front());
        for (std::size_t index = 0; index < types.things().size(); ++index) {
            flow->vehicle_types.push_back({types.things()[index], types.weightOf(index)});
        }
        if (flow->vehicle_types == std::vector<TypeShare>(1)) {
            flow->vehicle_types.clear();
        }
        flow->end = flow->number && flow->end > kLargestMagnitude / 2 ? std::nullopt : flow->end;
        flow->avoids_queues = !element.attribute("route") && !element.child("route");
        flow->name = draft_.nameFor(id, "flow");
        draft_.scene.add(std::move(*flow));
    }
}

void Demand::finish() {
    const auto add_flow = [this](std::vector<Departure>& departures, std::string_view name,
                                 std::optional<double> speed) {
        if (!departures.empty()) {
            std::ranges::stable_sort(departures, {}, &Departure::time);
            Flow& flow = draft_.scene.add(Flow{});
            flow.name = draft_.names.claim(name);
            flow.depart_speed = speed;
            flow.avoids_queues = true;
            flow.departures = std::move(departures);
        }
    };
    const bool is_mixed = !from_rest_.empty();
    add_flow(from_rest_, "trips", 0);
    add_flow(at_speed_, is_mixed ? "trips at speed" : "trips", std::nullopt);
}

double firstDeparture(const TrackedFile& file) {
    double first = std::numeric_limits<double>::infinity();
    for (const Element element : file.root().children()) {
        if (isAnyOf(element, {"flow", "interval"})) {
            first = std::min(first, flowTime(file, element, "begin").value_or(0));
        } else if (isAnyOf(element, {"vehicle", "trip"}) && !isWord(attributeOf(element, "depart"))) {
            first = std::min(first, timeOf(file, element, "depart").value_or(first));
        }
    }
    return first;
}

}  // namespace jostle::importing
