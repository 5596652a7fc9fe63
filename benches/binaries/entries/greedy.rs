fn main() {
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        let counts = line.split(' ').map(|token| token.parse::<u64>().unwrap());
        println!("{}", counts.skip(2).min().unwrap());
    }
}
