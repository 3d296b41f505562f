#include "core/io/recording/version1.hpp"

#include <array>
#include <cmath>

#include "core/analysis/tables/row_layout.hpp"

namespace jostle::recording_format {

std::span<const Version1Table> version1Tables() {
    static constexpr auto kTables = std::to_array<Version1Table>({
        {"clock", "totals", 0, 0, "step,time"},
        {"energy", "totals", 0, 2,
         "kinetic,rotational,potential,impact,friction,damping,correction,links,drive,exchange,integration,residual"},
        {"solver", "totals", 0, 14, "islands,iterations,residual,converged"},
        {"traffic", "totals", 0, 18, "on_road,standing,waiting_to_enter,wrecks,arrived,delay"},
        {"stage_times", "totals", 0, 24, "traffic,creatures,coupling,broad_phase,narrow_phase,impacts,solve,motion"},
        {"bodies", "bodies", 0, 0, "name,asleep,x,y,z,qw,qx,qy,qz,vx,vy,vz,wx,wy,wz"},
        {"nodes", "nodes", 0, 0, "creature,index,type,x,y,vx,vy,radius,mass"},
        {"steering", "nodes", 1, 0,
         "creature,index,heading,target_x,target_y,turn_rate,mood,scan_x,scan_y,scan_heading,reach,"
         "free,free,free,free,free,free,free,free,free,free,free,free,free"},
        {"vehicles", "vehicles", 0, 0,
         "vehicle,vehicle,state,indicator,braking,colour,class,level,x,y,heading,speed,length,width,height,mass"},
        {"signals", "signals", 0, 0, "light,head,aspect,queue"},
        {"contacts", "contacts", 0, 0,
         "contact,a,a,b,b,px,py,pz,nx,ny,nz,lambda_n,lambda_t1,lambda_t2,depth,slip_speed,mu,work_n,work_t,state"},
        {"trips", "trips", 0, 0, "vehicle,vehicle,due,depart,depart,arrive,arrive,distance,delay,waiting,towed"},
    });
    return kTables;
}

Bytes migrated(const Version1Table& table, std::span<const std::uint8_t> blob) {
    const Bytes old = decompressed(blob);
    ByteReader reader{old};
    for (std::size_t skipped = 0; skipped < table.tables_before; ++skipped) {
        [[maybe_unused]] const RowDecoder passed{reader, 1};
    }
    std::vector<std::string_view> names;
    for (std::string_view rest = table.columns; !rest.empty();) {
        names.push_back(takeName(rest));
    }
    const std::size_t end = table.first_column + names.size();
    if (reader.number() < end) {
        refuseDamagedChunk();
    }
    Bytes plain;
    appendNames(plain, names);
    appendNumber(plain, names.size());
    appendBlock(plain, reader.block());
    for (std::size_t column = 0; column < end; ++column) {
        if (const std::span<const std::uint8_t> block = reader.block(); column >= table.first_column) {
            appendBlock(plain, block);
        }
    }
    return compressed(plain);
}

bool sceneFitsFirstStep(const Recording& recording) {
    constexpr double kRounding = 1e-9;
    const SharedFrame frame = recording.frameAt(0);
    double potential = 0;
    double size = 0;
    auto state = frame->bodies.begin();
    for (const Body& body : frame->scene->bodies) {
        if (state != frame->bodies.end() && state->id == body.id) {
            const Vec3 terms = body.mass * frame->scene->world.gravity.cwiseProduct((state++)->centre);
            potential -= terms.sum();
            size += terms.lpNorm<1>();
        }
    }
    return std::abs(potential - frame->energy.potential) <= kRounding * size;
}

}  // namespace jostle::recording_format
