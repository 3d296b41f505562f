// Runs a scene for five seconds and prints its hardest contact.

#include <iostream>
#include <sstream>

#include <jostle/simulation.hpp>

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: hardest-hit SCENE\n";
        return 2;
    }
    try {
        jostle::Simulation simulation = jostle::Simulation::load(argv[1]);
        double hardest = 0;
        std::ostringstream report{"Nothing touched."};
        while (simulation.time() < 5) {
            simulation.step();
            const jostle::DataTable contacts = simulation.table(jostle::TableKind::Contacts);
            for (std::size_t row = 0; row < contacts.rows.size(); ++row) {
                if (contacts.number(row, "lambda_n") > hardest) {
                    hardest = contacts.number(row, "lambda_n");
                    report.str("");
                    report << contacts.text(row, "a") << " hit " << contacts.text(row, "b") << " with " << hardest
                           << " N s at " << simulation.time() << " s.";
                }
            }
        }
        std::cout << report.str() << '\n';
    } catch (const jostle::SimulationError& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
