fn main() {
    hangman::start_full();
}
