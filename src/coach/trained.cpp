// The part of the coach that reads files. In a browser its networks are fetched instead.
#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>

#include "coach/coach.hpp"

namespace game {

Coach Coach::trained(const std::string& folder) {
  Coach coach;
  for (int index = 0; index < std::ssize(network_files); ++index) {
    const std::string path = folder + '/' + std::string(network_files[index].name) + ".bin";
    std::ifstream file(path, std::ios::binary);
    if (!file || !std::filesystem::is_regular_file(path))
      throw std::runtime_error("cannot read " + path);
    const std::vector<std::uint8_t> bytes{std::istreambuf_iterator<char>(file), {}};
    if (!coach.learn(index, bytes)) throw std::runtime_error(path + " is not a whole network");
  }
  return coach;
}

Coach Coach::trained() { return trained(NETWORKS); }

}  // namespace game
