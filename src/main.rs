fn main() {
    parlour::start();
}
