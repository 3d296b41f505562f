#include "tests/io/import/imported.hpp"

#include <map>

#include "core/simulation/world.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"

namespace jostle::test {

std::filesystem::path fixture(std::string_view name) {
    return sourceFolder() / "tests/io/fixtures" / name;
}

ImportedScene importOf(std::string_view name, std::string_view bytes, const ImportOptions& options) {
    return importScene(Scratch{}.write(name, bytes), options);
}

std::string refusalToImport(std::string_view name, std::string_view bytes, const ImportOptions& options) {
    return refusalOf([&] { importOf(name, bytes, options); });
}

std::vector<Trip> tripsAfter(Scene scene, double seconds) {
    scene.world.dt = 0.1;
    World world{std::make_shared<const Scene>(std::move(scene))};
    std::map<Participant, Trip> latest;
    for (; world.time() < seconds; world.step()) {
        for (const Trip& trip : world.changedTrips()) {
            latest[trip.vehicle] = trip;
        }
    }
    std::vector<Trip> trips;
    std::ranges::copy(std::views::values(latest), std::back_inserter(trips));
    return trips;
}

}  // namespace jostle::test
