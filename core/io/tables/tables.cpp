#include "core/io/tables/tables.hpp"

#include <algorithm>
#include <ranges>

#include "core/scene/properties/spelling.hpp"

namespace jostle {
namespace {

using namespace std::string_view_literals;

struct TableLayout {
    std::string_view name;
    std::vector<std::string_view> columns;

    TableLayout(std::string_view table, std::string_view header) : name{table} {
        for (const auto column : std::views::split(header, ',')) {
            columns.emplace_back(column.begin(), column.end());
        }
    }
};

const TableLayout& layoutOf(Table table) {
    static const std::array<TableLayout, kAllTables.size()> layouts{{
        {"bodies", "step,time,name,x,y,z,qw,qx,qy,qz,vx,vy,vz,wx,wy,wz"},
        {"contacts",
         "step,time,contact,a,b,px,py,pz,nx,ny,nz,depth,lambda_n,lambda_t1,lambda_t2,fx,fy,fz,mu,state,work_n,work_t"},
        {"energy",
         "step,time,kinetic,rotational,potential,total,impact,friction,damping,correction,links,drive,exchange,"
         "integration,residual"},
        {"nodes", "step,time,creature,node,type,x,y,vx,vy,radius,mass"},
        {"vehicles", "step,time,vehicle,x,y,heading,speed,length,width,state"},
        {"solver", "step,time,contacts,islands,iterations,residual,converged"},
        {"trips", "vehicle,source,due,depart,arrive,distance,delay,waiting"},
    }};
    return layouts.at(static_cast<std::size_t>(table));
}

std::string_view wordFor(ContactState state) {
    return std::array{"impact"sv, "stick"sv, "slip"sv, "asleep"sv}.at(static_cast<std::size_t>(state));
}

std::string_view wordFor(NodeType type) {
    return std::array{"normal"sv, "anchor"sv, "limb"sv}.at(static_cast<std::size_t>(type));
}

std::string_view wordFor(VehicleMode mode) {
    return std::array{"driving"sv, "waiting"sv, "wreck"sv}.at(static_cast<std::size_t>(mode));
}

Cell count(auto number) {
    return static_cast<std::int64_t>(number);
}

void emit(const RowVisitor& visitor, std::initializer_list<Cell> cells) {
    visitor({cells.begin(), cells.size()});
}

void visitBodies(const Frame& frame, const Names& names, const RowVisitor& visitor) {
    for (const BodyState& body : frame.bodies) {
        const Vec3& x = body.centre;
        const Quat& q = body.orientation;
        const Vec3& v = body.velocity;
        const Vec3& w = body.angular_velocity;
        emit(visitor, {frame.step, frame.time, names.ofItem(body.id), x.x(), x.y(), x.z(), q.w(), q.x(), q.y(), q.z(),
                       v.x(), v.y(), v.z(), w.x(), w.y(), w.z()});
    }
}

void visitContacts(const Frame& frame, const Names& names, const RowVisitor& visitor) {
    for (const ContactRecord& contact : frame.contacts) {
        const Vec3& p = contact.point;
        const Vec3& n = contact.normal;
        const Vec3& lambda = contact.lambda;
        const Vec3 f = contact.friction();
        // clang-format off
        emit(visitor, {frame.step, frame.time, count(contact.id), names.of(contact.a), names.of(contact.b),
                       p.x(), p.y(), p.z(), n.x(), n.y(), n.z(), contact.depth,
                       lambda.x(), lambda.y(), lambda.z(), f.x(), f.y(), f.z(),
                       contact.mu, wordFor(contact.state), contact.work_normal, contact.work_friction});
        // clang-format on
    }
}

void visitEnergy(const Frame& frame, const RowVisitor& visitor) {
    const Energy& held = frame.energy;
    const Ledger& added = frame.ledger;
    emit(visitor, {frame.step, frame.time, held.kinetic, held.rotational, held.potential, held.total(), added.impact,
                   added.friction, added.damping, added.correction, added.links, added.drive, added.exchange,
                   added.integration, frame.residual});
}

void visitNodes(const Frame& frame, const Names& names, const RowVisitor& visitor) {
    for (const NodeState& node : frame.nodes) {
        emit(visitor, {frame.step, frame.time, names.ofItem(node.creature), names.ofNode(node.creature, node.index),
                       wordFor(node.type), node.position.x(), node.position.y(), node.velocity.x(), node.velocity.y(),
                       node.radius, node.mass});
    }
}

void visitVehicles(const Frame& frame, const Names& names, const RowVisitor& visitor) {
    for (const VehicleState& vehicle : frame.vehicles) {
        emit(visitor, {frame.step, frame.time, names.of(vehicle.who), vehicle.centre.x(), vehicle.centre.y(),
                       vehicle.heading, vehicle.speed, vehicle.length, vehicle.width, wordFor(vehicle.mode)});
    }
}

void visitSolver(const Frame& frame, const RowVisitor& visitor) {
    const SolverReport& report = frame.solver;
    emit(visitor, {frame.step, frame.time, count(frame.contacts.size()), count(report.islands),
                   count(report.iterations), report.residual, count(report.converged)});
}

}  // namespace

std::string_view nameOf(Table table) {
    return layoutOf(table).name;
}

Table tableNamed(std::string_view name) {
    std::string known;
    for (const Table table : kAllTables) {
        if (sameKey(nameOf(table), name)) {
            return table;
        }
        known += known.empty() ? "" : ", ";
        known += nameOf(table);
    }
    throw InputError{{"There is no table \"%1\". The tables are %2."_tr, excerpt(name), known}};
}

std::span<const std::string_view> columnsOf(Table table) {
    return layoutOf(table).columns;
}

void TableRows::learn(const Frame& frame) {
    names_.learn(frame.scene);
    learn(frame.changed_trips);
}

void TableRows::learn(std::span<const Trip> changed_trips) {
    for (const Trip& trip : changed_trips) {
        if (const auto [place, is_new] = trip_places_.try_emplace(trip.vehicle, trips_.size()); is_new) {
            trips_.push_back(trip);
        } else {
            trips_[place->second] = trip;
        }
    }
}

void TableRows::visit(Table table, const Frame& frame, const RowVisitor& visitor) const {
    switch (table) {
    case Table::Bodies:
        return visitBodies(frame, names_, visitor);
    case Table::Contacts:
        return visitContacts(frame, names_, visitor);
    case Table::Energy:
        return visitEnergy(frame, visitor);
    case Table::Nodes:
        return visitNodes(frame, names_, visitor);
    case Table::Vehicles:
        return visitVehicles(frame, names_, visitor);
    case Table::Solver:
        return visitSolver(frame, visitor);
    case Table::Trips:
        return visitTrips(visitor);
    }
}

void TableRows::visitTrips(const RowVisitor& visitor) const {
    for (const Trip& trip : trips_) {
        const auto known = [](const std::optional<double>& time) { return time ? Cell{*time} : Cell{}; };
        const auto final = [&trip](double measure) { return trip.arrive ? Cell{measure} : Cell{}; };
        emit(visitor, {names_.of(trip.vehicle), names_.ofItem(trip.vehicle.item), trip.due, known(trip.depart),
                       known(trip.arrive), final(trip.distance), final(trip.delay), final(trip.waiting)});
    }
}

}  // namespace jostle
